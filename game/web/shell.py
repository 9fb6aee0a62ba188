"""Starts the page: reads the address, binds the events, and moves between screens."""

import gc
from collections.abc import Callable
from importlib import import_module
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from game.art.markup import tag
from game.core.errors import IllegalError, InvalidError
from game.core.link import PREFIX
from game.core.words import sentence
from game.web import commands, dialog, dom, settings, sound, storage, tables
from game.web.address import Address
from game.web.commands import COMMANDS, command
from game.web.saves import SLOTS
from game.web.screen import DARK, room
from game.web.sitting import Sitting
from game.web.stage import STAGE

# Imported for the commands that they define, when one is first asked for.
DIALOGS = ("new_game", "history", "sharing", "rules_page", "embed_page")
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
    _bind(DARK, "change", lambda _: _restyle())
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
        room.screen.view.remark(sentence(str(error)), refusal=True)
        return None


def run(order: str) -> object:
    name, *arguments = order.split(" ", 1)
    if method := getattr(room.screen, "do_" + name.replace("-", "_"), None):
        return method(*arguments)
    if name not in COMMANDS and name not in KEYS.values():
        for module in DIALOGS:
            import_module(f"game.web.{module}")
    return COMMANDS[name](*arguments) if name in COMMANDS else None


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
        _show_home()


def route() -> None:
    """Show what the address asks for, or say what is wrong with it."""
    dialog.close()
    try:
        room.address = Address.parse(window.location.search)
        _apply_theme()
        if window.location.hash.startswith(PREFIX):
            import_module("game.web.sharing").watch_record(window.location.hash)
        elif room.address.game:
            tables.open_address(room.address)
        else:
            _show_home()
            if page := room.address.page:
                commands.attempt(run, {"embed": "embed-page"}.get(page, page))
    except (InvalidError, IllegalError) as error:
        room.leave()
        dom.root.dataset.state = "failed"
        dom.fill("failure-text", sentence(str(error)))
        dom.fill("failure-action", tag("a.button.primary.full-only", "Go to the games", href="./"))


def _show_home() -> None:
    room.leave()
    dom.root.dataset.screen, dom.root.dataset.state = "home", "ready"
    document.title = "Aces & Deuces"
    for game, slot in SLOTS.items():
        dom.root.toggleAttribute(f"data-saved-{game}", slot.in_progress)


def _apply_theme() -> None:
    dom.root.dataset.theme = room.address.theme or settings.chosen["theme"]


def _restyle() -> None:
    _apply_theme()
    if room.screen:
        room.screen.fit()
        room.screen.refresh()


@command
def home() -> None:
    tables.visit(Address(theme=room.address.theme))
    route()
    dom.focus("#home .primary")


@command
def menu() -> None:
    assert room.screen
    session = room.screen.session
    playing = isinstance(room.screen, Sitting)
    items = [
        ("Mute" if settings.chosen["sound"] else "Unmute", "mute"),
        ("Settings", "show-settings"),
        ("The dice", "dice"),
        ("Share this game", "share"),
        *([("Replay this game", "replay-this")] if playing else []),
        ("History", "history"),
        ("New game", f"new-game {session.game.name}"),
    ]
    dialog.show("Menu", tag("div.menu", (dom.button("", name, do=do) for name, do in items)))


@command
def mute() -> None:
    settings.change({"sound": not settings.chosen["sound"]})
    dialog.close()


@command
def show_settings() -> None:
    settings.show_dialog()


@command
def change_settings() -> None:
    theme = settings.chosen["theme"]
    settings.read_dialog()
    if theme != settings.chosen["theme"]:
        room.address = room.address._replace(theme="")
    _restyle()


@command
def go_on() -> None:
    route()


@command
def reload() -> None:
    window.location.reload()


@command
def close() -> None:
    dialog.close()


@command
def dismiss(topic: str) -> None:
    dialog.notice(topic, "")
