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
    details = (tag("small", line) for line in (play.reason, play.notation) if line)
    return tag("p", tag("b", play.heading), " ", play.words, details)
