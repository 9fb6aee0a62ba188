"""Keeps the screen lit while a game is on, as a shared one may go untouched for a while."""

import asyncio
from collections.abc import Sequence

from game.app.play.feature import Feature
from game.app.play.game_in_play import GameInPlay
from game.core.game import Event, S

DESERTED = 600  # Seconds without play after which the device may sleep, to spare its battery.
JOB = "awake"


class Awake(Feature[S]):
    def __init__(self, playing: GameInPlay[S]) -> None:
        super().__init__(playing)
        self._played_at = 0.0

    def follow_up(self, events: Sequence[Event]) -> None:
        self._played_at = self.app.seconds
        self.app.platform.device.keep_awake(not self.playing.is_over)
        # One timer serves the whole game: the browser holds even a cancelled one until it is due.
        if not self.playing.jobs.is_running(JOB):
            self.playing.jobs.start(JOB, self._sleep_once_deserted())

    async def _sleep_once_deserted(self) -> None:
        while (left := self._played_at + DESERTED - self.app.seconds) > 0:
            await asyncio.sleep(max(left, 1))
        self.close()

    def close(self) -> None:
        self.app.platform.device.keep_awake(False)
