"""The table's menu."""

from typing import Any, NamedTuple

from game.app.app import App
from game.app.intents import Button, Intent
from game.app.play.game_in_play import GameInPlay
from game.app.screen import Screen


class MenuView(NamedTuple):
    items: tuple[Button, ...]


class Menu(Screen):
    def __init__(self, app: App, playing: GameInPlay[Any]) -> None:
        super().__init__(app)
        self._playing = playing

    def view(self) -> MenuView:
        return MenuView(tuple(self._playing.menu()))

    def handle(self, intent: Intent) -> None:
        self.app.close_dialog()
        self._playing.handle(intent)
