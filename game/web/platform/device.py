"""Sharing, the clipboard and the other services of a device. Any may be missing, or refuse."""

import asyncio
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from game.app.platform import Sharing
from game.web.platform import dom

navigator = window.navigator
REFUSALS = (JsException, AttributeError)


class BrowserDevice:
    def __init__(self) -> None:
        self._wants_awake, self._wake_lock = False, None
        self._one_lock_at_a_time = asyncio.Lock()
        self._requests: set[asyncio.Future[None]] = set()
        # The browser lets go of the lock whenever the page is hidden.
        dom.listen(document, "visibilitychange", lambda _: self._ask(self._follow_wish()))

    @property
    def can_share(self) -> bool:
        return hasattr(navigator, "share")

    async def share(self, text: str, link: str = "") -> Sharing:
        try:
            await navigator.share(to_js({"text": text, "url": link} if link else {"text": text}))
        except REFUSALS as error:
            is_cancelled = getattr(error, "name", "") in ("AbortError", "InvalidStateError")
            return "cancelled" if is_cancelled else "unavailable"
        return "shared"

    async def copy(self, text: str) -> bool:
        with suppress(*REFUSALS):
            await navigator.clipboard.writeText(text)
            return True
        return False

    async def download(self, name: str, parts: Sequence[str]) -> None:
        blobs = []
        for part in parts:  # One by one, so that a large file never holds the page up.
            blobs.append(window.Blob.new(to_js([part])))
            await asyncio.sleep(0)
        link = document.createElement("a")
        link.href = window.URL.createObjectURL(window.Blob.new(to_js(blobs)))
        link.download = name
        link.click()
        window.setTimeout(window.URL.revokeObjectURL, 60_000, link.href)

    def keep_awake(self, wanted: bool) -> None:
        if wanted != self._wants_awake:
            self._wants_awake = wanted
            self._ask(self._follow_wish())

    async def _follow_wish(self) -> None:
        async with self._one_lock_at_a_time:
            held: Any = self._wake_lock
            is_held = bool(held) and not held.released
            if self._wants_awake and not is_held and not document.hidden:
                self._wake_lock = await navigator.wakeLock.request("screen")
            elif is_held and not self._wants_awake:
                await held.release()

    def set_badge(self, count: int) -> None:
        with suppress(*REFUSALS):
            self._ask(navigator.setAppBadge(count))

    def ask_to_persist(self) -> None:
        with suppress(*REFUSALS):
            self._ask(navigator.storage.persist())

    def _ask(self, request: Awaitable[object]) -> None:
        async def take_any_answer() -> None:
            with suppress(*REFUSALS):
                await request

        self._requests.add(task := asyncio.ensure_future(take_any_answer()))
        task.add_done_callback(self._requests.discard)
