"""Keeps the screen lit while a game is on, as nobody touches a shared one for a while."""

from collections.abc import Sequence

from game.app.play.feature import Feature
from game.core.game import Event, S


class Awake(Feature[S]):
    def changed(self, events: Sequence[Event]) -> None:
        self.app.platform.device.keep_awake(not self.playing.is_over)

    def close(self) -> None:
        self.app.platform.device.keep_awake(False)
