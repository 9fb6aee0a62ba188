"""Whatever is at the table just now: a game being played, or one being replayed."""

import asyncio
from collections.abc import Coroutine
from typing import Any, Generic

from pyscript import window

from game.core.game import S
from game.web import commands, dom, settings
from game.web.address import Address
from game.web.stage import STAGE
from game.web.view import View

DARK = window.matchMedia("(prefers-color-scheme: dark)")


class Screen(Generic[S]):
    """A button with `data-do="some-name argument"` calls the method do_some_name."""

    def __init__(self, view: View[S]) -> None:
        self.view, self.session = view, view.session
        self._jobs: dict[str, asyncio.Future[None]] = {}

    def open(self) -> None:
        self.fit()
        self.refresh()

    def fit(self) -> None:
        STAGE.measure()
        self.view.lay_out(room.theme)
        self.view.draw()

    def refresh(self) -> None:
        """Bring everything on show up to date."""
        self.view.show(self.view.at)

    def job(self, name: str, work: Coroutine[Any, Any, None] | None) -> None:
        """Start or stop background work. Earlier work of the same name is dropped."""
        earlier = self._jobs.pop(name, None)
        if earlier and earlier is not asyncio.current_task():
            earlier.cancel()
        if work:
            self._jobs[name] = commands.start(work)

    def close(self) -> None:
        for name in list(self._jobs):
            self.job(name, None)
        self.view.close()

    def on_pointer(self, event: Any) -> None:
        """A press, drag or release on the felt."""

    def on_arrow(self, step: int, event: Any) -> None:
        """An arrow key: 1 for forwards and -1 for back."""


class Room:
    """The little that the whole page shares."""

    def __init__(self) -> None:
        self.screen: Screen[Any] | None = None
        self.address = Address()
        self.by_keyboard = False  # If so, focus is led to whatever comes next.

    @property
    def theme(self) -> str:
        theme: str = self.address.theme or settings.chosen["theme"]
        return theme if theme != "auto" else "dark" if DARK.matches else "light"

    def leave(self) -> None:
        if self.screen:
            self.screen.close()
        self.screen = None

    def enter(self, screen: Screen[Any]) -> None:
        """Call `leave` before making the screen, as a new view clears the table."""
        self.screen = screen
        dom.root.dataset.screen, dom.root.dataset.state = "table", "ready"
        dom.fill("title", screen.session.game.title)
        window.document.title = f"{screen.session.game.title} · Aces & Deuces"
        screen.open()


room = Room()
