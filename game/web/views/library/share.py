from game.app.library.share import ShareView
from game.art import controls
from game.art.markup import Markup, tag
from game.text.library import sharing as text
from game.web.views.buttons import button, close_button


def render(view: ShareView) -> Markup:
    *others, main = view.for_link
    advice = text.YOUR_NAME_EXPLAINED, view.name_problem
    return controls.dialog(
        text.SHARE_TITLE,
        tag("p", text.EXPLAINED),
        None if view.name is None else controls.field(text.YOUR_NAME, "name", view.name, *advice),
        controls.field(text.LINK, "link", view.link, readonly=True, dir="ltr"),
        controls.actions(button(one, "quiet") for one in view.for_text),
        tag("small", text.SECRET_WITHHELD) if view.withholds_secret else None,
        tag("div", view.news and controls.note(view.news, "brass"), role="status"),
        close=close_button(),
        foot=(*map(button, others), button(main, "primary")),
    )
