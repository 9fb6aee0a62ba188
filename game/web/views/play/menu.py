from game.app.play.menu import MenuView
from game.art import controls
from game.art.markup import Markup
from game.text.table import MENU
from game.web.views.buttons import button, close_button


def render(view: MenuView) -> Markup:
    return controls.dialog(MENU, controls.rows(map(button, view.items)), close=close_button())
