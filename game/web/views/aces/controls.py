from game.app.aces.controls import OpeningView
from game.art.markup import Markup
from game.web.views.buttons import button


def render(view: OpeningView) -> Markup:
    return button(view.roll_all)
