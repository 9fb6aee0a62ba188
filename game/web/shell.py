"""Starts the page: binds its events to commands."""

import gc
from collections.abc import Callable
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from game.core.errors import IllegalError
from game.core.words import sentence
from game.web import commands, dialog, dom, settings, sound, storage
from game.web.commands import command
from game.web.routing import restyle, route, show_home
from game.web.screen import DARK, room
from game.web.sitting import Sitting
from game.web.stage import STAGE

KEYS = {"r": "primary", "u": "undo", "h": "hint", "escape": "escape"}
ARROWS = {"arrowright": 1, "arrowdown": 1, "arrowleft": -1, "arrowup": -1}


def main() -> None:
    _bind(document, "click", _clicked)
    _bind(document, "change", _changed)
    _bind(document, "submit", _submitted)
    _bind(document, "keydown", _key_pressed)
    _bind(dom.element("slider"), "input", lambda _: run("slide"))
    for name in ("pointerdown", "pointermove", "pointerup", "pointercancel"):
        _bind(dom.element("felt"), name, _pointed)
    _bind(window, "popstate", lambda _: route())
    _bind(window, "storage", _stored_elsewhere)
    _bind(window, "resize", _resized)
    _bind(DARK, "change", lambda _: restyle())
    resized = create_proxy(lambda *_: commands.attempt(_resized, None))
    window.ResizeObserver.new(resized).observe(dom.element("felt"))
    commands.attempt(route)
    gc.freeze()  # What start-up made is here for good, so no collection need look at it again.
    gc.enable()
    if kept := dom.root.getAttribute("data-kept"):
        document.querySelector(".kept").classList.remove("kept")
        if dom.root.dataset.state != "failed" and not dialog.is_open():
            commands.attempt(_refusing, run, kept)


def _bind(target: Any, event: str, handler: Callable[[Any], object]) -> None:
    dom.listen(target, event, lambda happened: commands.attempt(_refusing, handler, happened))


def _refusing(handler: Callable[[Any], object], argument: object) -> object:
    """What the rules refuse is said at the table, where the player is looking."""
    try:
        return handler(argument)
    except IllegalError as error:
        if not room.screen or dialog.is_open():
            raise
        room.screen.view.refuse(sentence(str(error)))
        return None


def run(order: str) -> object:
    name, *arguments = order.split(" ", 1)
    if method := getattr(room.screen, "do_" + name.replace("-", "_"), None):
        return method(*arguments)
    return None if name in KEYS.values() else commands.named(name)(*arguments)


def _clicked(event: Any) -> object:
    if button := event.target.closest("[data-do]"):
        event.preventDefault()
        room.by_keyboard = not event.detail
        _first_tap()
        return run(button.dataset.do)
    return None


def _first_tap() -> None:
    if sound.allow() and not storage.KEEPS_NOTHING:
        storage.ask_to_persist()


def _pointed(event: Any) -> None:
    if room.screen:
        room.screen.on_pointer(event)


def _changed(event: Any) -> object:
    order = event.target.getAttribute("data-change")
    return run(order) if order else None


def _submitted(event: Any) -> None:
    event.preventDefault()


def _key_pressed(event: Any) -> object:
    key = str(getattr(event, "key", "")).lower()
    typing = event.ctrlKey or event.metaKey or event.altKey or event.target.matches("input")
    if not room.screen or typing or dialog.is_open():
        return None
    if key in ARROWS:
        room.screen.on_arrow(ARROWS[key], event)
    elif key in KEYS and settings.chosen["keys"] and not event.repeat:
        room.by_keyboard = True
        _first_tap()
        return run(KEYS[key])
    return None


def _resized(_: object) -> None:
    if room.screen and STAGE.measure():
        room.screen.fit()


def _stored_elsewhere(_: object) -> None:
    if isinstance(room.screen, Sitting):
        room.screen.overtaken()
    elif not room.screen:
        show_home()


@command
def close() -> None:
    dialog.close()


@command
def dismiss(topic: str) -> None:
    dialog.notice(topic, "")
