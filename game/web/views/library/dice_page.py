from collections.abc import Sequence

from game.app.library.dice_page import DiceView
from game.art import controls
from game.art.markup import Markup, tag
from game.core.fairness import Count
from game.text import dice as text
from game.web.views.buttons import close_button


def render(view: DiceView) -> Markup:
    return controls.dialog(
        text.TITLE,
        controls.note(" ".join(view.findings), "good" if view.passes else "plain"),
        tag("small", text.LEGEND),
        (
            controls.stack(
                tag("h3", tag("bdi", name)),
                _bars(counts) if counts[0].trials else None,
                tag("p", verdict),
            )
            for name, counts, verdict in view.tallies
        ),
        view.fingerprint and _details(view),
        close=close_button(),
    )


def _bars(counts: Sequence[Count]) -> Markup:
    """A bar for what was rolled, and a line across it for what was expected."""
    top = max(1, *(max(count.seen, count.expected) for count in counts))
    bars = (
        tag(
            "li",
            tag("b", count.seen),
            tag("i", style=f"--seen:{count.seen / top:.1%};--due:{count.expected / top:.1%}"),
            tag("span", text.subject(count.subject)),
            tag("span.unseen", text.expected(count.expected)),
        )
        for count in counts
    )
    return tag("ul.tally", bars)


def _details(view: DiceView) -> Markup:
    secret = tag("code", view.secret) if view.secret else view.no_secret
    terms = controls.terms(
        [(text.FINGERPRINT, tag("code", view.fingerprint)), (text.SECRET, secret)]
    )
    return controls.disclosure(text.DETAILS, terms, tag("p", text.HOW_TO_CHECK))
