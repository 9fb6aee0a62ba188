"""Keeps the screen lit while a game is on, as nobody touches a shared one for a while."""

from collections.abc import Sequence

from game.app.play.feature import Feature
from game.core.game import Event, S


class Awake(Feature[S]):
    _is_awake = False

    def changed(self, events: Sequence[Event]) -> None:
        if self._is_awake == self.playing.is_over:
            self._is_awake = not self._is_awake
            self.app.platform.device.keep_awake(self._is_awake)

    def close(self) -> None:
        self.app.platform.device.keep_awake(False)
