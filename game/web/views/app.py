from game.app.app import Notice
from game.app.intents import Button, Dismiss, NoticeAction
from game.art.markup import Markup, tag
from game.text.shell import DISMISS
from game.web.views.buttons import button


def render(notice: Notice) -> Markup:
    return tag(
        "div.notice",
        tag("p", notice.text),
        notice.action and button(Button(notice.action, NoticeAction(notice.topic))),
        button(Button(DISMISS, Dismiss(notice.topic), icon="close"), "round"),
    )
