"""A dialog that asks before something that cannot be taken back."""

from collections.abc import Callable
from typing import NamedTuple

from game.app.app import App
from game.app.intents import Intent
from game.app.screen import Screen
from game.core.values import distinct


@distinct
class Agree(NamedTuple): ...


class QuestionView(NamedTuple):
    title: str
    text: str
    yes: str
    no: str


class Question(Screen):
    def __init__(self, app: App, words: QuestionView, if_agreed: Callable[[], object]) -> None:
        super().__init__(app)
        self._words, self._if_agreed = words, if_agreed

    def view(self) -> QuestionView:
        return self._words

    def handle(self, intent: Intent) -> None:
        if intent == Agree():
            self.app.close_dialog()
            self._if_agreed()
