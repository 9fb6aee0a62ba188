"""What the page shows until Python runs, or if it cannot."""

from game.art.markup import Markup, join, tag
from game.text import starting


def loading() -> Markup:
    return join(
        tag("button", tag("span.button.primary", starting.TAP_TO_PLAY), id="poster"),
        tag("progress", id="progress", aria_label=starting.LOADING, value=0),
        tag(
            "section",
            tag("h2", starting.CANNOT_START),
            tag("noscript", tag("p", starting.NO_JAVASCRIPT)),
            tag("p", starting.NO_SCRIPT, id="failure-text"),
            tag("div", tag("button", starting.TRY_AGAIN, id="try-again"), id="failure-action"),
            id="failure",
            role="alert",
        ),
    )
