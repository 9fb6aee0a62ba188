"""Looking back from a point in a game to the roll in play and the turn before it."""

from typing import NamedTuple

from game.acey_deucey.moves import Move
from game.acey_deucey.table import Name, Table
from game.core.game import Action, Roll
from game.core.session import Session


def last_roll(session: Session[Table]) -> int:
    """How many actions had been taken once the dice now in play were rolled."""
    at = len(session.history)
    while not session.history[at - 1].before.throw:
        at -= 1
    return at


class Played(NamedTuple):
    """What one seat did in a row, extra rolls included, and the table before it."""

    before: Table
    actions: list[Action]

    @property
    def moves(self) -> list[Move]:
        return [action for action in self.actions if isinstance(action, Move)]

    def __str__(self) -> str:
        words = (f"{one}:" if isinstance(one, Roll) else str(one) for one in self.actions)
        return " ".join(words) + " no move" * isinstance(self.actions[-1], Roll)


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
