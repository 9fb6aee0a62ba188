from game.app.distant.phrases import PhrasesView
from game.art import controls
from game.art.markup import Markup, tag
from game.text import distant as text
from game.web.views.buttons import button, close_button


def render(view: PhrasesView) -> Markup:
    phrases = tag("div.phrases", map(button, view.phrases))
    return controls.dialog(text.SAY, phrases, close=close_button())
