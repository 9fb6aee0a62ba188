from game.app.library.open_page import OpenView
from game.art import controls
from game.art.markup import Markup
from game.text.library import sharing as text
from game.web.views.buttons import button


def render(view: OpenView) -> Markup:
    advice = text.PASTE_EXPLAINED, view.problem
    card = controls.card(
        "",
        controls.field(text.PASTE, "record", view.pasted, *advice, lines=8, spellcheck="false"),
        controls.actions(
            controls.file_picker(text.CHOOSE_FILE, "file"), button(view.open, "primary")
        ),
    )
    return controls.page(text.OPEN_TITLE, card, narrow=True)
