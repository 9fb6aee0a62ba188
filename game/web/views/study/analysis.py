from game.app.study.analysis import FindingsView
from game.art.controls import actions, note, stack
from game.art.markup import Markup
from game.web import views
from game.web.views.buttons import button


def render(view: FindingsView) -> Markup:
    caveat = view.caveat and note(view.caveat)
    return stack(views.render(view.findings), caveat, actions(map(button, view.ways_on)))
