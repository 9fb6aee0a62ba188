"""The board as any screen shows it, and what a finger can do on it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.acey_deucey import Move, Table
from game.acey_deucey.recap import Die, dice_on_show, last_played
from game.app.address import link
from game.core.game import Event, Roll
from game.core.record import Seat
from game.core.session import Session
from game.core.values import distinct


@distinct
class TapPlace(NamedTuple):
    """Places go by the numbers on show."""

    place: int


@distinct
class PickUp(NamedTuple):
    place: int


@distinct
class PutDown(NamedTuple):
    place: int | None  # None if the checker was let go off the board.


class Trail(NamedTuple):
    """Moves to be drawn as arrows, with their seat's checkers as they stood before."""

    seat: int
    side: int
    moves: tuple[Move, ...]

    @classmethod
    def of(cls, before: Table, moves: Sequence[Move]) -> "Trail":
        return cls(before.seat, before.position.mover, tuple(moves))


class BoardView(NamedTuple):
    table: Table
    seats: tuple[Seat, ...]
    near: int = 0  # The seat at the near side.
    viewer: int = 0  # The seat whose numbers the points carry.
    dice: tuple[Die, ...] = ()
    score: tuple[int, ...] = ()
    faint: Trail | None = None  # The other side's last turn, or a play for comparison.
    advice: Trail | None = None
    events: tuple[Event, ...] = ()  # Acted out whenever `change` differs from the last view's.
    change: int = 0
    shows_route: bool = False  # The way round, for a newcomer, until the first move.
    takes_taps: bool = False
    ready: frozenset[int] = frozenset()  # What can be picked up.
    chosen: int | None = None
    targets: tuple[Move, ...] = ()  # Where the chosen checker can end, by one step or several.
    marked: frozenset[int] = frozenset()  # The points that a lesson sends checkers to.
    cursor: int | None = None  # Where the keyboard stays while no place is on offer.


def study_link(table: Table, play: str = "") -> str:
    """The analysis board for a table that awaits its roll, or has just had it."""
    options = {"position": table.position, "roll": str(Roll(table.roll)) if table.part else ""}
    return link(page="analyse", **options, rules=table.rules, turn=table.seat + 1, play=play)


def board_at(session: Session[Table], at: int, near: int | None = None) -> BoardView:
    """A game after `at` actions. By default the near side is the first person's."""
    table, heading = session.state_at(at), session.heading
    first, second = heading.seats
    near = int(second.is_here and not first.is_here) if near is None else near
    played = last_played(session, at)
    is_others = played and played.before.seat != table.seat
    return BoardView(
        table,
        heading.seats,
        near,
        near,
        tuple(dice_on_show(session, at)),
        heading.match.score,
        Trail.of(played.before, played.moves) if played and is_others else None,
    )
