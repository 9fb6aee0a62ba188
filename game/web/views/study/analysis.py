from game.app.study.analysis import FindingsView
from game.art.controls import actions, note
from game.art.markup import Markup
from game.web import views
from game.web.views.buttons import button
from game.web.views.study.scrolling import scrolling


def render(view: FindingsView) -> Markup:
    caveat = view.caveat and note(view.caveat)
    ways_on = actions(map(button, view.ways_on))
    return scrolling(type(view.findings).__name__, views.render(view.findings), caveat, ways_on)
