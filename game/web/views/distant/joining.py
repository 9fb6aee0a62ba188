from game.app.distant.joining import JoiningView
from game.art import controls
from game.art.markup import Markup, tag
from game.text import distant as text
from game.web.views.distant.sitting_down import form, sit_down_button


def render(view: JoiningView) -> Markup:
    guide = tag("a", text.HOW_TO_PLAY, href="acey-deucey.html", target="_blank")
    about = tag("p.lede", text.ABOUT_THE_GAME, " ", guide)
    content = (
        controls.terms(view.terms),
        form(view.seat),
        controls.actions(sit_down_button(text.JOIN)),
    )
    card = controls.card(view.heading, about, content, symbol="anchor")
    return controls.page(text.INVITATION, card, narrow=True)
