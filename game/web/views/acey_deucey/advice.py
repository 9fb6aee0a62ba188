from game.app.acey_deucey.advice import AdviceView, PlayView
from game.art.markup import Markup, tag
from game.web.views.buttons import button


def render(view: AdviceView) -> Markup:
    caveat = view.caveat and tag("small", view.caveat)
    return tag(
        "div.advice",
        tag("div.plays", map(_play, view.plays), caveat, tabindex=0),
        tag("div.row", map(button, view.buttons), button(view.close, "round")),
    )


def _play(play: PlayView) -> Markup:
    why = tag("small", play.reason and f"{play.reason} ", tag("span", play.notation))
    return tag("p", tag("b", play.heading), " ", play.words, why)
