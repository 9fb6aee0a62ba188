"""Starts the page: hands the app a browser, and turns the document's events into intents."""

import asyncio
import gc
from collections.abc import Awaitable, Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy

from game.app.app import App
from game.app.friend_games import friends_of
from game.app.intents import CloseDialog, Edited, Go, Key, PickedFile
from game.app.outside import Hidden, NoteChanged, Returned
from game.core.errors import InvalidError
from game.text.invalid import addresses
from game.web.platform import dom
from game.web.platform.browser import SITE, Browser
from game.web.platform.display import BrowserDisplay
from game.web.table.dragging import Dragging
from game.web.views.buttons import intent_of

ARROWS = {"arrowright": 1, "arrowdown": 1, "arrowleft": -1, "arrowup": -1}
LEADS_ON = "#places *, #choices *, #primary"  # From these, a keyboard is led to the next step.


class Shell:
    def __init__(self) -> None:
        self.display = BrowserDisplay()
        self.browser = Browser(self.display)
        self.app = App(self.browser)
        self.stage = self.display.frame.stage
        Dragging(self.stage, self.app.tap)
        for target, event, handler in (
            (document, "click", self._clicked),
            (document, "input", self._edited),
            (document, "keydown", self._key_pressed),
            (document, "submit", lambda event: event.preventDefault()),
            (document, "visibilitychange", self._visibility_changed),
            (dom.element("dialog"), "close", self._dialog_closed),
            (window, "online", lambda _: self.app.hear(Returned())),
            (window, "pagehide", lambda _: self.app.hear(Hidden())),
            (window, "popstate", lambda _: self.app.follow_location()),
            (window, "storage", self._stored_elsewhere),
            (window, "resize", self._fit),
            (self.stage.dark, "change", self._fit),
            (self.stage.calm, "change", self._fit),
        ):
            dom.listen(target, event, handler)
        window.ResizeObserver.new(create_proxy(self._fit)).observe(dom.element("felt"))

    def _fit(self, *_: object) -> None:
        self.stage.fit()

    def _clicked(self, event: Any) -> None:
        target = event.target.closest("[data-intent], a[href]")
        if not target:
            return
        by_keyboard = self.display.by_keyboard = not event.detail
        if not by_keyboard and self.display.was_too_soon(event.timeStamp, target.id == "primary"):
            event.preventDefault()
            return
        self.stage.speaker.is_allowed = True
        if number := target.getAttribute("data-intent"):
            leads_on = by_keyboard and target.matches(LEADS_ON)
            # A screen reader speaks a control as the focus reaches it, so its label cannot wait.
            (self.app.send if by_keyboard else self.app.tap)(intent_of(number))
            if leads_on and not self.app.dialog:
                self.display.frame.lead_focus()
        elif self._stays_here(target) and not (event.ctrlKey or event.metaKey or event.shiftKey):
            event.preventDefault()
            self.app.send(Go(target.search + target.hash))

    def _stays_here(self, link: Any) -> bool:
        page = str(link.href).partition("#")[0].partition("?")[0].removesuffix("index.html")
        return not link.target and page == self.browser.location.site.removesuffix("index.html")

    def _edited(self, event: Any) -> None:
        control = event.target
        if control.type == "file":
            for file in list(control.files):
                self.app.send(PickedFile(control.name, file.name, file.size, _reader(file)))
            control.value = ""  # So that the same file can be picked again.
        elif control.name:
            is_off = control.type == "checkbox" and not control.checked
            self.app.send(Edited(control.name, "" if is_off else control.value))

    def _key_pressed(self, event: Any) -> None:
        key, target = str(getattr(event, "key", "")).lower(), event.target
        is_chord = event.ctrlKey or event.metaKey or event.altKey
        if is_chord or self.app.dialog or target.matches("input, select, textarea"):
            return
        if key in ARROWS and self.stage.hotspots.step_focus(target, ARROWS[key]):
            event.preventDefault()
        elif key in (*ARROWS, "escape", "backspace") or (
            key.isalnum() and len(key) == 1 and self.app.settings.keys and not event.repeat
        ):
            self.display.by_keyboard = self.stage.speaker.is_allowed = True
            self.app.send(Key(key))
            if key in ("r", "u") and self.stage.scene and not self.app.dialog:
                self.display.frame.lead_focus()

    def _dialog_closed(self, _: Any) -> None:
        if self.app.dialog and not dom.element("dialog").open:  # By Escape, or a phone's Back.
            self.app.send(CloseDialog())

    def _stored_elsewhere(self, event: Any) -> None:
        key = event.key or SITE  # With no key, everything was cleared.
        if key.startswith(SITE):
            self.app.hear(NoteChanged(key.removeprefix(SITE)))

    def _visibility_changed(self, _: Any) -> None:
        if not document.hidden:
            self.stage.repaint()
        self.app.hear(Hidden() if document.hidden else Returned())


def _reader(file: Any) -> Callable[[int, int], Awaitable[bytes]]:
    async def read(start: int, end: int) -> bytes:
        try:
            return bytes((await file.slice(start, end).arrayBuffer()).to_bytes())
        except JsException:
            raise InvalidError(addresses.unreadable_file(file.name)) from None

    return read


async def main() -> None:
    app = Shell().app
    await asyncio.wait([app.follow_location()])
    friends_of(app)
    gc.freeze()  # What start-up made is here for good, so no collection need look at it again.
    gc.enable()
