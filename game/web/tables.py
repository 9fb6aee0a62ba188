"""Opening a game at the table, and making sure that no unfinished game is lost by it."""

from typing import Any

from pyscript import window

from game.aces import ACES
from game.catalogue import replay
from game.core.dice import Dice
from game.core.errors import IllegalError
from game.core.record import Match, Record
from game.core.session import Session
from game.web import commands, dialog, dom, shelf
from game.web.aces_play import AcesPlay
from game.web.address import Address
from game.web.board_play import BoardPlay
from game.web.commands import command
from game.web.replay import Replay
from game.web.saves import SLOTS, Save, Slot
from game.web.screen import room
from game.web.sitting import Sitting

_waiting: list[Save] = []  # The game that will start if the player agrees.


def sit(save: Save, slot: Slot | None, paused: bool = False) -> None:
    room.leave()
    sitting = (AcesPlay if save.session.game is ACES else BoardPlay)(save, slot)
    sitting.paused = paused
    room.enter(sitting)


def watch(session: Session[Any], can_return: bool = False) -> None:
    dialog.close()
    room.leave()
    room.enter(Replay(session, can_return))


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
    if saved and saved.would_be_lost:
        sit(saved, slot, paused=True)
    begin(wanted)


def begin(save: Save) -> None:
    """Start a game, first asking if another of its kind is unfinished."""
    _waiting[:] = [save]
    saved = SLOTS[save.session.game.name].load()
    if not saved or not saved.would_be_lost:
        start_anyway()
        return
    if saved.session.state.outcome:  # It is over, but History does not have it yet.
        commands.start(set_aside())
        return
    dialog.show(
        "A game is in progress",
        f"Your unfinished game of {saved.session.game.title} will be set aside in History, "
        "where you can pick it up again.",
        actions=(
            dom.button("", "Continue that game", do=f"resume {saved.session.game.name}"),
            dom.button(".primary", "Start the new game", do="set-aside"),
        ),
    )


@command
async def set_aside() -> None:
    saved = SLOTS[_waiting[0].session.game.name].load() if _waiting else None
    try:
        await shelf.put([shelf.entry(saved.session)] if saved else [])
    except shelf.UnavailableError:
        question = "Storage is blocked or full, so History cannot keep the last game."
        dialog.ask("Discard the last game?", question, "Discard it", "start-anyway")
    else:
        start_anyway()


@command
def start_anyway() -> None:
    if _waiting:
        start(_waiting.pop())


def start(save: Save) -> None:
    """Put a game in its slot, in place of whatever is there."""
    game = save.session.game.name
    dialog.close()
    if (room.address.game, room.address.origin) != (game, save.origin) or window.location.hash:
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
        room.screen.view.remark("This game moved on in another tab. This is the latest.", True)


@command
def rematch() -> None:
    assert isinstance(room.screen, Sitting)
    session, origin = room.screen.session, room.screen.save.origin
    if not room.screen.is_over:
        return
    if room.screen.is_demo:
        sit(Save(room.address.session()), None)
        return
    old, outcome = session.heading, session.state.outcome
    match = old.match.after(outcome, len(old.seats))
    dice = Dice("real") if old.dice.kind == "real" else Dice.fresh()
    record = Record(old.game, old.seats, dice, old.rules, started=dom.now())
    save = Save(
        replay(record._replace(match=Match(match.target) if match.is_won else match)), origin
    )
    if room.screen.slot:
        begin(save)
    else:
        sit(save, None)
    if room.by_keyboard:
        dom.focus("#primary")


@command
def replay_this() -> None:
    assert room.screen
    watch(replay(room.screen.session.record), can_return=isinstance(room.screen, Sitting))


@command
def branch() -> None:
    assert room.screen
    view = room.screen.view
    if view.state.outcome:
        raise IllegalError("the game is over here: step back to play on")
    begin(Save(view.session.branch(view.at, dom.now())))
