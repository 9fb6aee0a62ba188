"""The progress that this device remembers, and its calendar."""

from datetime import date

from game.app.app import App
from game.app.stored import Stored
from game.learning.daily import day_number, streak
from game.learning.progress import Progress


class Learner:
    def __init__(self, app: App) -> None:
        self._clock = app.platform.clock
        self._stored = Stored(app.platform.notes, "learning", Progress())

    @property
    def progress(self) -> Progress:
        """Read afresh, since another tab or an import may have added to it."""
        self._stored.refresh()
        return self._stored.value

    @property
    def today(self) -> int:
        return day_number(date.fromisoformat(self._clock.today()))

    @property
    def streak(self) -> int:
        return streak(self.progress.solved_days, self.today)

    def add(self, done: Progress) -> None:
        self._stored.update(done.merged)
