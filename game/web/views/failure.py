from game.app.failure import CrashView, FailureView
from game.app.intents import Button, CloseDialog, Reload
from game.art import controls
from game.art.markup import Markup, join, tag
from game.text import shell as text
from game.web.views.buttons import button


def render(view: FailureView | CrashView) -> Markup:
    if isinstance(view, FailureView):
        return join(
            tag("h2", text.CANNOT_OPEN),
            tag("p", view.message, id="failure-text"),
            tag("div", controls.link(text.TO_THE_GAMES, "./", "primary.full-only")),
        )
    return controls.dialog(
        text.CRASH_TITLE,
        tag("p", text.CRASH),
        controls.disclosure(text.DETAILS, tag("pre", view.details)),
        foot=(
            button(Button(text.RELOAD, Reload())),
            button(Button(text.GO_ON, CloseDialog()), "primary"),
        ),
    )
