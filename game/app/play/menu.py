"""The table's menu: what its features offer, and the ways out."""

from typing import Any, NamedTuple

from game.app.address import link
from game.app.app import App
from game.app.intents import Button, Go, Intent
from game.app.play.game_in_play import GameInPlay
from game.app.screen import Screen
from game.app.settings import Preferences
from game.app.settings_page import SettingsPage
from game.core.values import distinct
from game.text import settings as text


@distinct
class SetSound(NamedTuple):
    on: bool


@distinct
class OpenSettings(NamedTuple): ...


class MenuView(NamedTuple):
    items: tuple[Button, ...]  # For this game.
    shortcuts: tuple[Button, ...]  # The same at every table.


class Menu(Screen):
    def __init__(self, app: App, playing: GameInPlay[Any]) -> None:
        super().__init__(app)
        self._playing = playing

    def view(self) -> MenuView:
        new_game = link(page="new", game=self._playing.session.game.name)
        mute = Button(text.MUTE, SetSound(False), icon="mute")
        shortcuts = (
            mute if self.app.settings.sound else Button(text.UNMUTE, SetSound(True), icon="sound"),
            Button(text.TITLE, OpenSettings(), icon="settings"),
            Button(text.HISTORY, Go(link(page="history")), icon="history"),
            Button(text.NEW_GAME, Go(new_game), icon="plus"),
        )
        return MenuView(tuple(self._playing.menu()), shortcuts)

    def handle(self, intent: Intent) -> None:
        self.app.close_dialog()
        match intent:
            case SetSound(on):
                self.app.service(Preferences).change(sound=on)
            case OpenSettings():
                self.app.open_dialog(SettingsPage(self.app))
            case _:
                self._playing.handle(intent)
