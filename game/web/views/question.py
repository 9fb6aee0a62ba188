from game.app.intents import Button, CloseDialog
from game.app.question import Agree, QuestionView
from game.art import controls
from game.art.markup import Markup, tag
from game.web.views.buttons import button, close_button


def render(view: QuestionView) -> Markup:
    answers = (
        button(Button(view.yes, Agree()), "danger"),
        button(Button(view.no, CloseDialog()), "primary"),
    )
    return controls.dialog(view.title, tag("p", view.text), close=close_button(), foot=answers)
