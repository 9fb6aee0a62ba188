from game.app.distant.elsewhere import ElsewhereView
from game.art import controls
from game.art.markup import Markup, tag
from game.text import distant as text
from game.web.views.distant.pasting import paste_button
from game.web.views.distant.sending import offer


def render(view: ElsewhereView) -> Markup:
    paste = controls.actions(paste_button())
    return controls.page(
        text.TITLE,
        controls.card(text.ELSEWHERE_TITLE, tag("p", text.ELSEWHERE), symbol="info"),
        controls.card(text.GO_THERE, tag("p", text.ELSEWHERE_COPY), offer(view.link)),
        controls.card(text.STAY_HERE, tag("p", text.ELSEWHERE_MOVE), paste),
        narrow=True,
    )
