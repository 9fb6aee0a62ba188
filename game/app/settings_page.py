"""Changing the settings: a page from the home screen, and a dialog over a table."""

from typing import NamedTuple

from game.app.address import Address
from game.app.app import App
from game.app.intents import Edited, Intent
from game.app.screen import Screen
from game.app.settings import Preferences, Settings
from game.text import settings as text


class SettingsView(NamedTuple):
    settings: Settings
    is_dialog: bool


class SettingsPage(Screen):
    title = text.TITLE

    def view(self) -> SettingsView:
        return SettingsView(self.app.settings, self.app.dialog is self)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Edited):
            value = bool(intent.value) if intent.name in text.SWITCHES else intent.value
            self.app.service(Preferences).change(**{intent.name: value})


async def open_screen(app: App, address: Address) -> SettingsPage:
    return SettingsPage(app)
