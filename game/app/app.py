"""The one object that the page shares: the screen on show, and what lies over it."""

import asyncio
import traceback
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from game.app import routes
from game.app.address import Address
from game.app.chores import Chores
from game.app.failure import Crash, Failure
from game.app.guard import Guard
from game.app.intents import CloseDialog, Dismiss, Go, Intent, NoticeAction, Reload
from game.app.jobs import Jobs
from game.app.platform import Platform
from game.app.screen import Screen, View
from game.app.settings import Preferences, Settings
from game.core.errors import IllegalError, InvalidError
from game.text import shell as text
from game.text.words import sentence

ANSWERED_WITHIN = 3  # A screen that opens so soon after a tap is taken for its answer.

Service = TypeVar("Service")


class Notice(NamedTuple):
    topic: str
    text: str
    action: str  # A button's label, if it has one.


class AppView(NamedTuple):
    title: str
    screen: View | None
    visit: int  # It rises with each new screen.
    dialog: View | None
    notices: tuple[Notice, ...]
    problem: str
    settings: Settings
    is_settling: bool  # A tap has just changed the whole page, so a second would land anywhere.


class App:
    def __init__(self, platform: Platform) -> None:
        self.platform = platform
        self.jobs, self.chores = Jobs(self), Chores(self.report)
        self.shown: AppView | None = None
        self.address = Address()
        self.came_from = ""  # The address of the screen before this one.
        self.screen: Screen | None = None
        self.dialog: Screen | None = None
        self.waiting_turns = 0  # Shown in the tab's title.
        self._services: dict[object, Any] = {}
        self._listeners: list[Callable[[Intent], None]] = []
        self._notices: dict[str, tuple[Notice, Callable[[], object] | None]] = {}
        self._problem = ""
        self._visits = 0
        self._is_handling = False
        self._guard = Guard(self.jobs)
        self._asked_at = float("-inf")

    def service(self, kind: Callable[["App"], Service]) -> Service:
        """The app's one of something, such as its library of games, made when first needed."""
        if kind not in self._services:
            self._services[kind] = kind(self)
        service: Service = self._services[kind]
        return service

    @property
    def settings(self) -> Settings:
        return self.service(Preferences).settings

    @property
    def seconds(self) -> float:
        return self.platform.loop.time()

    @property
    def motion(self) -> float:
        """What the length of an animation is multiplied by."""
        return 0 if self.platform.display.is_calm else self.settings.pace

    def tap(self, intent: Intent) -> None:
        """As `send`, but chores wait until the result has been painted."""
        self.chores.are_held = True
        try:
            self.send(intent)
        finally:
            self.chores.are_held = False
        self.platform.display.after_frame(self.chores.finish)

    def send(self, intent: Intent) -> None:
        """Act on what a player asked for, and show the result once."""
        self.chores.finish()
        self._is_handling, self._problem, self._asked_at = True, "", self.seconds
        try:
            self._handle(intent)
        except Exception as error:
            self.report(error)
        self._is_handling = False
        self.refresh()

    def _handle(self, intent: Intent) -> None:
        match intent:
            case Go(address):
                self.go(address)
            case CloseDialog():
                self.close_dialog()
            case Reload():
                self.platform.reload()
            case Dismiss(topic):
                self.withdraw(topic)
            case NoticeAction(topic):
                if action := self._notices.pop(topic, (None, None))[1]:
                    action()
            case _ if front := self.dialog or self.screen:
                front.handle(intent)

    def listen(self, listener: Callable[[Intent], None]) -> None:
        """Hear, for the life of the page, of what happens outside it: see `outside`."""
        self._listeners.append(listener)

    def hear(self, news: Intent) -> None:
        self.chores.finish()
        for listener in self._listeners:
            try:
                listener(news)
            except Exception as error:
                self.report(error)
        self.refresh()

    def go(self, address: str, replace: bool = False) -> None:
        self.chores.finish()
        self.platform.location.move(address, replace or address == self.platform.location.current)
        self.follow_location()

    def relabel(self, address: str) -> None:
        """Give the screen on show another address, without opening it again."""
        self.platform.location.move(address, replace=True)
        self.address = Address.parse(address)

    def follow_location(self) -> asyncio.Task[None]:
        """Show what the location bar asks for, or say what is wrong with it."""
        return self.jobs.start("route", self._open_location())

    async def _open_location(self) -> None:
        self._leave()  # Or the last screen would play on under the next one's address.
        self.came_from = str(self.address)
        try:
            self.address = Address.parse(self.platform.location.current)
            self.show(await routes.screen_for(self, self.address))
        except (InvalidError, IllegalError) as error:
            self.show(Failure(self, sentence(str(error))))
        except Exception:
            self.show(Failure(self, text.CRASH))
            raise

    def _leave(self) -> None:
        self.chores.finish()
        for old in filter(None, (self.dialog, self.screen)):
            old.close()
        self.screen = self.dialog = None

    def show(self, screen: Screen) -> None:
        self._leave()
        self.screen, self._problem = screen, ""
        self._visits += 1
        self._come_into_view(screen)

    def open_dialog(self, dialog: Screen) -> None:
        if self.dialog:
            self.dialog.close()
        self.dialog = dialog
        self._come_into_view(dialog)

    def close_dialog(self) -> None:
        if self.dialog and self.screen:
            self.dialog.close()
            self.dialog = None
            self._come_into_view(self.screen)

    def _come_into_view(self, front: Screen) -> None:
        if self.seconds < self._asked_at + ANSWERED_WITHIN:
            self._guard.put_up()
        front.resume()
        self.refresh()

    def notify(
        self, topic: str, message: str, label: str = "", action: Callable[[], object] | None = None
    ) -> None:
        """A message that stays until it is dismissed or withdrawn, perhaps with one button."""
        self._notices[topic] = Notice(topic, message, label), action
        self.refresh()

    def withdraw(self, topic: str) -> None:
        if self._notices.pop(topic, None):
            self.refresh()

    def report(self, error: BaseException) -> None:
        """Bad input is named, and leaves all as it was. Anything else is our fault."""
        if isinstance(error, InvalidError | IllegalError):
            self._problem = sentence(str(error))
            self.refresh()
        else:
            self.open_dialog(Crash(self, "".join(traceback.format_exception(error))))

    def refresh(self) -> None:
        """Between screens, the last one stays on show."""
        if not self._is_handling and (self.screen or self.dialog):
            self.shown = self.view()
            self.platform.display.show(self.shown, self.chores)

    def view(self) -> AppView:
        screen, dialog, settings = self.screen, self.dialog, self.settings
        return AppView(
            text.tab_title(screen.title if screen else "", self.waiting_turns),
            screen.view() if screen else None,
            self._visits,
            dialog.view() if dialog else None,
            tuple(notice for notice, _ in self._notices.values()),
            self._problem,
            settings._replace(theme=self.address.theme) if self.address.theme else settings,
            self._guard.is_up,
        )
