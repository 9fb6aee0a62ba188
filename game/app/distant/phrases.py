"""A dialog of set phrases to say to a friend."""

from collections.abc import Callable
from typing import NamedTuple

from game.app.app import App
from game.app.intents import Button, Intent
from game.app.screen import Screen
from game.core.values import distinct
from game.text import distant as text


@distinct
class Say(NamedTuple):
    phrase: int


class PhrasesView(NamedTuple):
    phrases: tuple[Button, ...]


class Phrases(Screen):
    def __init__(self, app: App, say: Callable[[int], None]) -> None:
        super().__init__(app)
        self._say = say

    def view(self) -> PhrasesView:
        return PhrasesView(tuple(Button(words, Say(n)) for n, words in enumerate(text.PHRASES, 1)))

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Say):
            self.app.close_dialog()
            self._say(intent.phrase)
