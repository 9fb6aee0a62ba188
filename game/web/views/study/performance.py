from game.app.study.performance import PerformanceView
from game.art.controls import chip
from game.art.markup import Markup, tag
from game.text.review import ERROR_RATE, WHERE_POINTS_GO


def render(view: PerformanceView) -> Markup:
    bars = (
        tag("li", tag("span", theme), tag("i", style=f"--share:{share:.1%}"), tag("small", points))
        for theme, points, share in view.themes
    )
    return tag(
        "section.performance",
        tag("h2", tag("bdi", view.name), chip(view.level, "brass")),
        tag("p", f"{ERROR_RATE} ", tag("b", view.error_rate)),
        tag("small", view.standing),
        tag("ul", bars, aria_label=WHERE_POINTS_GO) if view.themes else None,
    )
