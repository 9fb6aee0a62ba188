from game.app.distant.waiting import WaitingView
from game.art import controls
from game.art.markup import Markup, tag
from game.text import distant as text
from game.web.views.buttons import button
from game.web.views.distant.sending import offer


def render(view: WaitingView) -> Markup:
    waiting = controls.card(
        view.heading,
        tag("p", view.explanation),
        tag("div", controls.note(view.delivery), role="status") if view.delivery else None,
        view.link and offer(view.link),
        view.send and controls.actions(button(view.send, "primary")),
        symbol="send",
    )
    terms = controls.card(
        text.THE_GAME, controls.terms(view.terms), view.score and tag("p", view.score)
    )
    errands = controls.card("", controls.rows(map(button, view.errands)))
    return controls.page(view.title, waiting, terms, errands, narrow=True)
