from game.app.play.menu import MenuView
from game.art import controls
from game.art.markup import Markup, tag
from game.text.table import MENU
from game.web.views.buttons import button, close_button


def render(view: MenuView) -> Markup:
    items = controls.rows(map(button, view.items)) if view.items else None
    shortcuts = tag("div.tiles", map(button, view.shortcuts))
    return controls.dialog(MENU, items, shortcuts, close=close_button())
