"""A device for the app to run on, in virtual time, so that any story plays in milliseconds."""

import asyncio
import selectors
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import ClassVar

from game.app.app import App
from game.app.failure import CrashView
from game.app.intents import Button
from game.app.library.stores import MemoryDatabase, MemoryLocal
from game.app.settings import Preferences
from game.site.sources import PACKAGE
from game.web.views import render

EPOCH = datetime(2027, 1, 4, 12, tzinfo=UTC)


class _Skipping(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "the story is waiting for something that can never happen"
        self.now += timeout
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    made: ClassVar = []

    def __init__(self):
        super().__init__(_Skipping())
        VirtualLoop.made.append(self)

    def time(self):
        return self._selector.now

    def close(self):
        """What a story left waiting is dropped."""
        while not self.is_closed() and (waiting := asyncio.all_tasks(self)):
            for task in waiting:
                task.cancel()
            self.run_until_complete(asyncio.wait(waiting))
        super().close()


class Clock:
    def __init__(self, loop):
        self.loop, self.start = loop, EPOCH

    def time(self):
        return self._moment.timestamp()

    @property
    def _moment(self):
        return self.start + timedelta(seconds=self.loop.time())

    def now(self):
        return f"{self._moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"

    def today(self):
        return self._moment.date().isoformat()

    def local(self, utc):
        return utc[:16].replace("T", " ")


class Location:
    site = "https://example.org/aces/"

    def __init__(self, address):
        self.visited = [address]

    @property
    def current(self):
        return self.visited[-1]

    def move(self, address, replace):
        self.visited[len(self.visited) - replace :] = [address]


class Device:
    def __init__(self):
        self.can_share = self.can_copy = True
        self.shared, self.downloads, self.clipboard = [], {}, ""
        self.is_awake, self.badge, self.asked_to_persist = False, 0, False

    async def share(self, text, link=""):
        self.shared += [(text, link)] * self.can_share
        return "shared" if self.can_share else "unavailable"

    async def copy(self, text):
        self.clipboard = text if self.can_copy else self.clipboard
        return self.can_copy

    async def download(self, name, parts):
        self.downloads[name] = "".join(parts)

    def keep_awake(self, wanted):
        self.is_awake = wanted

    def set_badge(self, count):
        self.badge = count

    def ask_to_persist(self):
        self.asked_to_persist = True


class Display:
    busy_for, is_calm, view = 0, False, None

    def show(self, view, chores):
        self.view = view

    def after_frame(self, work):
        asyncio.get_running_loop().call_soon(work)


@cache
def shipped_file(name):
    return next((path.read_bytes() for path in PACKAGE.rglob(name)), None)


def buttons_in(view):
    if isinstance(view, Button):
        yield view
    elif isinstance(view, tuple | list):
        for part in view:
            yield from buttons_in(part)


class Tab:
    """An open page. It is the app's Platform, and a player's hands and eyes."""

    def __init__(self, address="", beside=None, settings=(), **parts):
        """A tab `beside` another shares its time and storage; `parts` replace any of them."""
        self.loop = beside.loop if beside else parts.get("loop") or VirtualLoop()
        self.clock = beside.clock if beside else Clock(self.loop)
        self.notes = beside.notes if beside else MemoryLocal()
        self.database = beside.database if beside else MemoryDatabase()
        self.location, self.device, self.display = Location(address), Device(), Display()
        self.relays, self.files, self.reloads = (), {}, 0
        vars(self).update(parts)
        self.app = App(self)
        if settings:
            self.app.service(Preferences).change(**dict(settings))
        self.app.follow_location()
        self.wait()

    async def fetch(self, name, afresh=False):
        return self.files[name] if name in self.files else shipped_file(name)

    async def friend_tools(self):
        return self.tools

    def reload(self):
        self.reloads += 1

    def run(self, work):
        return self.loop.run_until_complete(work)

    def wait(self, seconds=0.001):
        """Work takes no virtual time, so even the shortest wait finishes any thinking."""
        self.run(asyncio.sleep(seconds))
        crash = self.display.view and self.display.view.dialog
        assert not isinstance(crash, CrashView), crash.details

    def send(self, *intents, then_wait=0.5):
        """Each is followed by a pause, which is by default too long for a double tap."""
        for intent in intents:
            self.loop.call_soon(self.app.tap, intent)
            self.wait(then_wait)

    def button(self, label):
        shown = self.view.dialog or self.view.screen
        found = [one for one in buttons_in(shown) if one.label == label]
        assert found, f"no {label} among {[one.label for one in buttons_in(shown)]}"
        return found[0]

    def press(self, *labels, then_wait=0.5):
        for label in labels:
            self.send(self.button(label).intent, then_wait=then_wait)

    def back(self):
        self.location.visited.pop()
        self.app.follow_location()
        self.wait()

    def close(self):
        """As a killed page: nothing more of it runs."""
        self.app.jobs.stop_all()
        self.app.screen.jobs.stop_all()

    @property
    def view(self):
        return self.display.view

    @property
    def screen(self):
        return self.view.screen

    @property
    def session(self):
        return self.app.screen.session

    @property
    def markup(self):
        """The dialog, or a screen that is not a table, as the page would draw it."""
        return render(self.view.dialog or self.view.screen)
