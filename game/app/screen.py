"""What every screen and dialog offers to the app."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from game.app.intents import Intent
from game.app.jobs import Jobs

if TYPE_CHECKING:
    from game.app.app import App

View = tuple[object, ...]  # A named tuple that says all that is on show.


class Screen(ABC):
    title = ""  # For the browser's tab.

    def __init__(self, app: "App") -> None:
        self.app = app
        self.jobs = Jobs(app)

    @abstractmethod
    def view(self) -> View: ...

    def handle(self, intent: Intent) -> None:  # noqa: B027
        """Act on an intent, or raise an InvalidError that says what is wrong with it."""

    def resume(self) -> None:  # noqa: B027
        """Called on coming into view, when a dialog leaves, and when the settings change."""

    def close(self) -> None:
        self.jobs.stop_all()
