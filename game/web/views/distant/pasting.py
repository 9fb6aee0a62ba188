from game.app.distant.pasting import AskForLink, OpenPasted, PastingView
from game.app.intents import Button
from game.art import controls
from game.art.markup import Markup
from game.text import distant as text
from game.web.views.buttons import button, close_button


def render(view: PastingView) -> Markup:
    field = controls.field(
        text.PASTE_LABEL, "pasted", view.text, text.PASTE_HINT, view.problem, 4, autofocus=True
    )
    confirm = button(Button(text.OPEN, OpenPasted()), "primary")
    return controls.dialog(text.PASTE, field, close=close_button(), foot=confirm)


def paste_button() -> Markup:
    return button(Button(text.PASTE, AskForLink(), icon="link"))
