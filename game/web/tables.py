"""Opening a game at the table, and making sure that no unfinished game is lost by it."""

from importlib import import_module
from typing import Any

from pyscript import window

from game.core.errors import InvalidError
from game.core.session import Session
from game.web import commands, dialog, dom, shelf
from game.web.address import Address
from game.web.commands import command
from game.web.saves import SLOTS, Save, Slot
from game.web.screen import room
from game.web.sitting import Sitting

# Imported when first needed, as is the replay screen, so that start-up pays for one game only.
SITTINGS = {"aces": ("aces_play", "AcesPlay"), "acey-deucey": ("coached_play", "CoachedPlay")}

_waiting: list[Save] = []  # The game that will start if the player agrees.


def sit(save: Save, slot: Slot | None, paused: bool = False) -> None:
    room.leave()
    module, kind = SITTINGS[save.session.game.name]
    sitting: Sitting[Any] = getattr(import_module(f"game.web.{module}"), kind)(save, slot)
    sitting.paused = paused
    room.enter(sitting)


def watch(session: Session[Any]) -> None:
    dialog.close()
    room.leave()
    room.enter(import_module("game.web.replay").Replay(session))


def open_address(address: Address) -> None:
    """The saved game, unless the address asks for a different one."""
    if address.embed or address.mode:
        sit(Save(address.session()), None)
        return
    slot = SLOTS[address.game]
    saved = slot.load()
    if saved and address.origin in ("", saved.origin):
        sit(saved, slot)
        return
    wanted = Save(address.session(dom.now()), address.origin)
    if saved and saved.unfinished:
        sit(saved, slot, paused=True)
    begin(wanted)


def begin(save: Save) -> None:
    """Start a game, first asking if another of its kind is unfinished."""
    slot = SLOTS[save.session.game.name]
    saved = slot.load()
    if not saved or not saved.unfinished:
        _replace(save, slot.at_stake)
        return
    _waiting[:] = [save]
    dialog.show(
        "A game is in progress",
        f"Your unfinished {saved.session.game.title} will be set aside in History, "
        "where you can pick it up again.",
        actions=(
            dom.button("", "Continue that game", do=f"resume {saved.session.game.name}"),
            dom.button(".primary", "Start the new game", do="set-aside"),
        ),
    )


@command
def set_aside() -> None:
    if _waiting:
        save = _waiting.pop()
        _replace(save, SLOTS[save.session.game.name].at_stake)


def _replace(save: Save, at_stake: list[Session[Any]]) -> None:
    """Start a game once History has safely taken what it replaces."""

    async def shelve_first() -> None:
        try:
            await shelf.put(map(shelf.entry, at_stake))
        except shelf.UnavailableError:
            _waiting[:] = [save]
            question = "Storage is blocked or full, so History cannot keep the last game."
            dialog.ask("Discard the last game?", question, "Discard it", "start-anyway")
        else:
            start(save)

    if at_stake:
        commands.start(shelve_first())
    else:
        start(save)


@command
def start_anyway() -> None:
    if _waiting:
        start(_waiting.pop())


def start(save: Save) -> None:
    """Put a game in its slot, in place of whatever is there."""
    game = save.session.game.name
    dialog.close()
    here = room.address
    if (here.game, here.origin, here.mode, window.location.hash) != (game, save.origin, "", ""):
        visit(Address(game, theme=room.address.theme))
    sit(save, SLOTS[game])


def visit(address: Address) -> None:
    """Put an address in the location bar, so that a reload or Back finds the same screen."""
    room.address = address
    window.history.pushState(None, "", dom.page_address() + str(address).removesuffix("?"))


@command
def resume(game: str) -> None:
    dialog.close()
    visit(Address(game, theme=room.address.theme))
    open_address(room.address)


@command
def follow_other_tab() -> None:
    if isinstance(room.screen, Sitting) and (slot := room.screen.slot) and (saved := slot.load()):
        sit(saved, slot, paused=True)
        assert room.screen
        room.screen.view.refuse("This game moved on in another tab. This is the latest.")


@command
def rematch() -> None:
    assert isinstance(room.screen, Sitting)
    save, slot = room.screen.save, room.screen.slot
    if room.screen.is_demo:
        sit(Save(room.address.session()), None)
    elif not slot:
        sit(Save(save.session.rematch()), None)
    elif not room.screen.overtaken():
        following = Save(save.session.rematch(dom.now()), save.origin)
        _replace(following, [] if save.filed else [save.session])
    if room.by_keyboard:
        dom.focus("#primary")


@command
def replay_this() -> None:
    assert room.screen
    watch(room.screen.session)


@command
def branch() -> None:
    assert room.screen
    view = room.screen.view
    if view.state.outcome:
        raise InvalidError("the game is over here: step back to play on")
    begin(Save(view.session.branch(view.at, dom.now())))
