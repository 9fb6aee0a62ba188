from game.app.play.rules_dialog import RulesView
from game.art import controls
from game.art.markup import Markup, tag
from game.text.table import GUIDE
from game.web.views.buttons import close_button


def render(view: RulesView) -> Markup:
    return controls.dialog(
        view.sheet.title,
        controls.terms(view.sheet.rules),
        tag("small", view.sheet.keys),
        close=close_button(),
        foot=controls.link(GUIDE, view.guide, symbol="book", target="_blank"),
    )
