"""Keeps the screen lit while a game is on, as a shared one may go untouched for a while."""

import asyncio
from collections.abc import Sequence

from game.app.play.feature import Feature
from game.app.play.game_in_play import GameInPlay
from game.core.game import Event, S

DESERTED = 600  # Seconds without play after which the device may sleep, to spare its battery.


class Awake(Feature[S]):
    def __init__(self, playing: GameInPlay[S]) -> None:
        super().__init__(playing)
        self._timer: asyncio.Handle | None = None

    def changed(self, events: Sequence[Event]) -> None:
        self._keep_awake(not self.playing.is_over)

    def close(self) -> None:
        self._keep_awake(False)

    def _keep_awake(self, wanted: bool) -> None:
        platform = self.app.platform
        platform.device.keep_awake(wanted)
        if self._timer:
            self._timer.cancel()
        self._timer = platform.loop.call_later(DESERTED, self.close) if wanted else None
