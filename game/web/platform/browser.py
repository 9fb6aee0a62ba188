"""Everything that the app is handed."""

import asyncio
import time
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from game.app.library.stores import Database, LocalStore, MemoryDatabase, MemoryLocal
from game.app.platform import Display
from game.web.platform import dom
from game.web.platform.device import BrowserDevice
from game.web.platform.files import fetch_buffer
from game.web.platform.storage import BrowserDatabase, BrowserLocal

if TYPE_CHECKING:
    from game.app.distant.tools import FriendTools

# Copies of the site may share an origin, so every key carries this copy's path.
SITE = f"aces:{window.location.pathname.rpartition('/')[0]}/:"


class BrowserClock:
    def time(self) -> float:
        return time.time()

    def now(self) -> str:
        return str(window.Date.new().toISOString())[:19] + "Z"

    def today(self) -> str:
        now = window.Date.new()
        return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"

    def local(self, utc: str) -> str:
        return str(self._format.format(window.Date.new(utc)))

    @cached_property
    def _format(self) -> Any:
        style = to_js({"dateStyle": "medium", "timeStyle": "short"})
        return window.Intl.DateTimeFormat.new(None, style)


class BrowserLocation:
    def __init__(self) -> None:
        self.site = str(window.location.href).partition("#")[0].partition("?")[0]

    @property
    def current(self) -> str:
        return str(window.location.search + window.location.hash)

    def move(self, address: str, replace: bool) -> None:
        change = window.history.replaceState if replace else window.history.pushState
        with suppress(JsException):  # Safari limits how often a page may do this.
            change(None, "", self.site + address)


class Browser:
    def __init__(self, display: Display) -> None:
        keeps_nothing = dom.root.hasAttribute("data-embed")
        self.database: Database = MemoryDatabase() if keeps_nothing else BrowserDatabase(SITE)
        self.notes: LocalStore = MemoryLocal() if keeps_nothing else BrowserLocal(SITE)
        self.loop = asyncio.get_event_loop()
        self.clock, self.location, self.device = BrowserClock(), BrowserLocation(), BrowserDevice()
        self.display = display
        self.relays: list[str] = (dom.root.getAttribute("data-relays") or "").split()

    async def fetch(self, name: str, afresh: bool = False) -> bytes | None:
        buffer = await fetch_buffer(name, afresh)
        return bytes(buffer.to_bytes()) if buffer else None

    async def friend_tools(self) -> "FriendTools":
        from game.web.platform.friend_tools import load

        return await load()

    def reload(self) -> None:
        window.location.reload()
