"""An address that cannot be opened, and a fault of our own."""

from typing import TYPE_CHECKING, NamedTuple

from game.app.screen import Screen

if TYPE_CHECKING:
    from game.app.app import App


class FailureView(NamedTuple):
    message: str


class CrashView(NamedTuple):
    details: str


class Failure(Screen):
    def __init__(self, app: "App", message: str) -> None:
        super().__init__(app)
        self._message = message

    def view(self) -> FailureView:
        return FailureView(self._message)


class Crash(Screen):
    def __init__(self, app: "App", details: str) -> None:
        super().__init__(app)
        self._details = details

    def view(self) -> CrashView:
        return CrashView(self._details)
