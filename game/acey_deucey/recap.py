"""Looking back from a point in a game to the roll in play and the turn before it."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Literal, NamedTuple

from game.acey_deucey.actions import Name
from game.acey_deucey.moves import Move
from game.acey_deucey.table import Table
from game.core.game import Action, Roll
from game.core.session import Session


def last_roll(session: Session[Table]) -> int:
    """How many actions had been taken once the dice now in play were rolled."""
    at = len(session.history)
    while not session.history[at - 1].before.throw:
        at -= 1
    return at


def made_of(session: Session[Table], at: int) -> list[Action]:
    """How the roll that was the `at`th action was played."""
    later = (step.action for step in session.history[at:])
    return list(takewhile(lambda action: isinstance(action, Move | Name), later))


class Played(NamedTuple):
    """What one seat did in a row, extra rolls included, and the table before it."""

    before: Table
    actions: list[Action]

    @property
    def moves(self) -> list[Move]:
        return [action for action in self.actions if isinstance(action, Move)]


def last_played(session: Session[Table], at: int) -> Played | None:
    """The latest turn in the first `at` actions. A roll that awaits its first move is no turn."""
    now, actions = session.state_at(at), list[Action]()
    first = now
    for number in reversed(range(at)):
        before, action, _ = session.history[number]
        unplayed = number == at - 1 and now.phase == "move" and before.phase == "roll"
        if before.phase == "opening" or (actions and before.seat != first.seat):
            break
        if isinstance(action, Roll | Move | Name) and not unplayed:
            first = before
            actions.append(action)
    return Played(first, actions[::-1]) if actions else None


class Die(NamedTuple):
    seat: int
    face: int
    place: int  # In its seat's row, which has `among` dice.
    among: int
    state: Literal["live", "spent", "lost"]


def dice_on_show(session: Session[Table], at: int) -> Iterator[Die]:
    """The dice in play after `at` actions or, between turns, those just played."""
    table = session.state_at(at)
    if table.part or table.roll or not at:
        return dice_of(table)
    return dice_of(session.state_at(at - 1))


def dice_of(table: Table) -> Iterator[Die]:
    if not table.part:
        yield from (Die(seat, face, 0, 1, "live") for seat, face in enumerate(table.roll))
        return
    dice, owed, lost = table.part.dice, list(table.owed), list(table.lost)
    for place, face in reversed(list(enumerate(dice))):
        pile = lost if face in lost else owed if face in owed else [face]
        pile.remove(face)
        die = Die(table.seat, face, place, len(dice), "live" if pile is owed else "spent")
        yield die._replace(state="lost") if pile is lost else die
