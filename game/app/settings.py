"""What a player has chosen for this device."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from game.app.intents import Intent
from game.app.outside import NoteChanged
from game.app.stored import Stored

if TYPE_CHECKING:
    from game.app.app import App

NOTE = "settings"
_PACE = {"slow": 1.6, "normal": 1, "fast": 0.5, "off": 0}

Theme = Literal["auto", "light", "dark"]


class Settings(NamedTuple):
    theme: Theme = "auto"
    text: Literal["normal", "large"] = "normal"
    speed: Literal["normal", "slow", "fast", "off"] = "normal"
    home: Literal["right", "left"] = "right"
    sound: bool = True
    haptics: bool = True
    keys: bool = True
    auto_roll: bool = False
    auto_forced: bool = False
    auto_race: bool = False
    tutor: bool = False
    chances: bool = False
    auto_turn: bool = False
    odds: bool = True

    @property
    def pace(self) -> float:
        """What pauses between automatic actions are multiplied by."""
        return _PACE[self.speed]


class Preferences:
    def __init__(self, app: "App") -> None:
        self._app, self._stored = app, Stored(app.platform.notes, NOTE, Settings())
        app.listen(self._hear)

    @property
    def settings(self) -> Settings:
        return self._stored.value

    def change(self, **changes: object) -> None:
        self._stored.change(**changes)
        if "theme" in changes and self._app.address.theme:  # Or the address would overrule it.
            self._app.relabel(str(self._app.address._replace(theme="")))
        self._apply()

    def _hear(self, news: Intent) -> None:
        if news in (NoteChanged(NOTE), NoteChanged("")):
            self._stored.refresh()
            self._apply()

    def _apply(self) -> None:
        if self._app.screen:
            self._app.screen.resume()
