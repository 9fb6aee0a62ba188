"""A dialog for a link that would open in the wrong browser if it were tapped."""

from typing import NamedTuple

from game.app.distant import links
from game.app.intents import Edited, Intent
from game.app.screen import Screen
from game.core.errors import InvalidError
from game.core.values import distinct
from game.text.words import sentence


@distinct
class AskForLink(NamedTuple): ...


@distinct
class OpenPasted(NamedTuple): ...


class PastingView(NamedTuple):
    text: str = ""
    problem: str = ""


class Pasting(Screen):
    _view = PastingView()

    def view(self) -> PastingView:
        return self._view

    def handle(self, intent: Intent) -> None:
        match intent:
            case Edited(_, value):
                self._view = PastingView(value)
            case OpenPasted():
                try:
                    self.app.go(links.fragment(links.read(self._view.text)))
                except InvalidError as error:
                    self._view = self._view._replace(problem=sentence(str(error)))
