"""Keeps a second tap from landing on something that the first has only just put there."""

import asyncio

from game.app.intents import Intent
from game.app.jobs import Jobs

MOMENT = 0.35  # Seconds within which a further tap is taken for part of the last.
JOB = "guard"


class Guard:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self.is_up = False
        self._spared: tuple[Intent, ...] = ()

    def put_up(self, *spared: Intent) -> None:
        """The moment runs from when the page is drawn, as a slow phone keeps a tap waiting."""
        self.is_up, self._spared = True, spared
        self._jobs.start_once_shown(JOB, self._lapse)

    def prolong(self) -> None:
        self.put_up(*self._spared)

    def take_down(self) -> None:
        self.is_up = False

    def ignores(self, intent: Intent) -> bool:
        return self.is_up and intent not in self._spared

    async def _lapse(self) -> None:
        await asyncio.sleep(MOMENT)
        self.take_down()
