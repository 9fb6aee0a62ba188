"""What the Aces table shows: each seat, the centre, and the roll on the cloth."""

from functools import lru_cache
from typing import Literal, NamedTuple

from game.aces.hands import Hand
from game.aces.table import Faces, Passed, Shown, Table
from game.app.badges import with_badges
from game.core.game import Rolled
from game.core.record import Seat
from game.core.session import Session

TieBreak = Literal["", "open", "won", "lost"]


class Timing(NamedTuple):
    """The seconds for which a roll's dice tumble, and then fly to where they belong."""

    tumble: float = 0
    travel: float = 0


STILL = Timing()


class SeatView(NamedTuple):
    player: Seat
    dice: int
    turn: Literal["now", "next", ""] = ""
    place: int | None = None  # In the order of play, from 0.
    hand: Faces = ()  # The first opening hand, until the first turn begins.
    tie_break: TieBreak = ""
    on_the_brink: bool = False
    score: int = 0

    @property
    def rank(self) -> int | None:
        return Hand.of(self.hand).rank if self.hand else None


class RollView(NamedTuple):
    number: int  # Tells one roll from the next.
    seat: int
    faces: Faces
    passes: tuple[Passed, ...]  # Empty until the dice have landed.
    is_last_die: bool
    has_landed: bool
    timing: Timing


class RingView(NamedTuple):
    seats: tuple[SeatView, ...]
    centre: int
    pays: bool
    roll: RollView | None
    percents: tuple[int, ...] = ()  # Each seat's chance of rolling the deciding die.

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.player.name for seat in self.seats)

    @property
    def rolls_shown(self) -> int:
        """How many rolls the seats take account of."""
        return self.roll.number - (not self.roll.has_landed) if self.roll else 0


def ring_view(
    session: Session[Table], at: int, timing: Timing = STILL, has_landed: bool = True
) -> RingView:
    """The table after `at` rolls. Until the last has landed, nothing gives it away."""
    roll = _roll(session, at, timing, has_landed) if at else None
    table = session.state_at(at if has_landed else at - 1)
    in_opening = not session.state_at(max(at - 1, 0)).order
    seats = _seats(table, session.heading.seats, session.heading.match.score, in_opening)
    return RingView(seats, table.centre, table.rules.pays, roll)


@lru_cache(maxsize=2)
def _seats(
    table: Table, players: tuple[Seat, ...], scores: tuple[int, ...], in_opening: bool
) -> tuple[SeatView, ...]:
    """Cached, as a roll leaves them as they were until it lands."""
    turns: dict[int | None, Literal["now", "next"]] = {table.next_seat: "next", table.seat: "now"}
    seats = []
    for seat, player in enumerate(with_badges(players)):
        hands = table.hands[seat] if in_opening else ()
        seats.append(
            SeatView(
                player,
                table.dice[seat],
                "" if table.outcome else turns.get(seat, ""),
                table.order.index(seat) if table.order else None,
                hands[0] if hands else (),
                _tie_break(table, seat) if hands else "",
                table.on_the_brink(seat),
                scores[seat] if scores else 0,
            )
        )
    return tuple(seats)


def _tie_break(table: Table, seat: int) -> TieBreak:
    if table.is_breaking_tie and any(seat in g and table.seat in g for g in table.places):
        return "open"
    if len(table.hands[seat]) < 2:
        return ""
    standing = table.order or [other for group in table.places for other in group]
    first = Hand.of(table.hands[seat][0])
    best = next(other for other in standing if Hand.of(table.hands[other][0]) == first)
    return "won" if best == seat else "lost"


def is_last_die(session: Session[Table], at: int) -> bool:
    """Whether the roll that was the `at`th could decide the game with a single ace."""
    before = session.state_at(at - 1)
    return before.on_the_brink(before.seat)


def _roll(session: Session[Table], at: int, timing: Timing, has_landed: bool) -> RollView:
    rolled, *events = session.events_at(at)
    assert isinstance(rolled, Rolled | Shown)
    passes = tuple(event for event in events if isinstance(event, Passed) and has_landed)
    last_die = is_last_die(session, at)
    return RollView(at, rolled.seat, rolled.faces, passes, last_die, has_landed, timing)
