"""The review's graph."""

from collections.abc import Sequence

from game.art.markup import Markup, tag
from game.art.pieces import svg
from game.text.review import chance_range


def chances_graph(curve: Sequence[tuple[float, float]]) -> Markup:
    """Each point is a fraction of the game and a chance, both from 0 to 1."""
    line = " ".join(f"{300 * x:.1f},{60 * (1 - chance):.1f}" for x, chance in curve)
    chances = [chance for _, chance in curve] or [0.5]
    return svg(
        300,
        60,
        tag("polygon.area", points=f"0,60 0,30 {line} 300,60"),
        tag("path.even", d="M0 30H300"),
        tag("polyline.line", points=f"0,30 {line}"),
        preserveAspectRatio="none",
        role="img",
        aria_label=chance_range(min(chances), max(chances)),
    )
