from game.app.distant.joining import JoiningView
from game.art import controls
from game.art.markup import Markup
from game.text import distant as text
from game.web.views.distant.sitting_down import form, sit_down_button


def render(view: JoiningView) -> Markup:
    content = (
        controls.terms(view.terms),
        form(view.seat),
        controls.actions(sit_down_button(text.JOIN)),
    )
    card = controls.card(view.heading, content, symbol="anchor")
    return controls.page(text.INVITATION, card, narrow=True)
