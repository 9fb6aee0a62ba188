from game.app.distant.table import StatusView
from game.art.markup import Markup, tag
from game.web.views.buttons import button


def render(view: StatusView) -> Markup:
    words = tag("p", view.said and tag("b", view.said), tag("span", view.text), role="status")
    return tag("div.friend" + ".trouble" * view.is_trouble, words, view.send and button(view.send))
