"""Setting up a position on the analysis board: checkers, side to move, dice and rules."""

from typing import NamedTuple

from game.acey_deucey import Position, Rules, Table
from game.acey_deucey.moves import checked_roll
from game.acey_deucey.position import (
    BAR,
    OFF,
    ONE_ON,
    POINTS,
    START,
    WAIT,
    every_count,
    facing,
)
from game.acey_deucey.setup import playable
from game.app.acey_deucey.board import PickUp, PutDown, TapPlace
from game.app.acey_deucey.controls import Undo
from game.app.address import Address
from game.app.intents import Edited, Intent, Key
from game.app.set_up.acey_deucey import edited_rules
from game.core.dice import read_roll
from game.core.errors import InvalidError, refusing_at
from game.core.game import Roll
from game.core.values import distinct
from game.text import study as text
from game.text.invalid.addresses import not_one_of, option
from game.text.words import sentence

TURNS = ("1", "2")
REMOVE = "remove"  # The other brushes are the seats' turns.


@distinct
class Adjust(NamedTuple):
    """One checker more or fewer, waiting or on the bar."""

    seat: int
    place: int
    by: int


@distinct
class Reset(NamedTuple):
    sides: Position


class SetUpView(NamedTuple):
    brush: str
    turn: str
    faces: tuple[int, ...]  # 0 for a die that is not set.
    rules: Rules
    trays: tuple[tuple[int, int, int], ...]  # Each one's seat, place and checkers.
    written: str
    misspelling: str


class SetUp:
    def __init__(self, address: Address) -> None:
        """A position that cannot be read is kept as text, to be corrected."""
        with refusing_at(option("rules")):
            self.rules = Rules.parse(address.rules)
        with refusing_at(option("roll")):
            self.faces = checked_roll(read_roll(address.roll).faces) if address.roll else (0, 0)
        with refusing_at(option("turn")):
            if (turn := address.option("turn") or TURNS[0]) not in TURNS:
                raise InvalidError(not_one_of(turn, TURNS))
        self.seat, self.sides = TURNS.index(turn), START  # From the first seat's side.
        self.held: int | None = None  # The place that a checker is being dragged from.
        self.cursor: int | None = None  # The place last tapped.
        self._earlier: list[Position] = []
        self._brush, self._typed, self._misspelling = turn, "", ""
        if address.position:
            self._read(address.position)
            self._earlier.clear()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def position(self) -> Position:
        return self.sides.swapped() if self.seat else self.sides

    @property
    def roll(self) -> tuple[int, ...]:
        return self.faces if all(self.faces) else ()

    @property
    def problem(self) -> str:
        """Why this cannot be played, if it cannot."""
        try:
            playable(self.rules, self.position)
        except InvalidError as error:
            return self._misspelling or sentence(str(error))
        return self._misspelling or (text.ONE_DIE if self.faces.count(0) == 1 else "")

    def table(self) -> Table:
        """As it stands before the roll. There must be no problem."""
        return Table(self.rules, playable(self.rules, self.position), self.seat, "roll")

    @property
    def options(self) -> dict[str, object]:
        """For an address."""
        rules = self.rules if self.rules != Rules() else ""
        return {"position": self.position, "roll": str(Roll(self.roll)), "rules": rules}

    def handle(self, intent: Intent) -> str:
        """Returns the reason, if nothing could be done."""
        held, self.held = self.held, None
        match intent:
            case Edited("position", typed):
                self._read(typed)
            case Edited(name, value):
                self._choose(name, value)
            case Reset(sides):
                self._change(sides)
            case Adjust(seat, place, by):
                return self._add(seat, place) if by > 0 else self._move(seat, place, OFF)
            case Undo() | Key("u") if self._earlier:
                self.sides, self._typed, self._misspelling = self._earlier.pop(), "", ""
            case TapPlace(place):
                self.cursor = place
                return self._tap(place)
            case PickUp(place) if self._count(self.seat, place):
                self.held = place
            case PutDown(int(place)) if held is not None:
                return self._move(self.seat, held, place)
        return ""

    def _read(self, typed: str) -> None:
        try:
            position = Position.parse(typed)
            self._change(position.swapped() if self.seat else position)
        except InvalidError as error:
            self._misspelling = sentence(str(error))
        self._typed = typed

    def _choose(self, name: str, value: str) -> None:
        if name == "brush":
            self._brush = value
        elif name == "turn":
            self.seat = TURNS.index(value)
            self._change(self.sides)
        elif name in ("first", "second"):
            first, second = self.faces
            self.faces = (int(value), second) if name == "first" else (first, int(value))
        else:
            self.rules = Rules.parse(edited_rules(str(self.rules), Edited(name, value)))

    def _tap(self, place: int) -> str:
        """The places that can be tapped are the mover's: its trays, and points by its numbers."""
        other, across = 1 - self.seat, facing(place) if place in POINTS else place
        if self._brush == REMOVE or place == OFF:
            is_theirs = place in POINTS and self._count(other, across)
            return self._remove(other, across) if is_theirs else self._remove(self.seat, place)
        if TURNS.index(self._brush) == other and place != WAIT:
            return self._add(other, across)
        return self._add(self.seat, place)

    def _add(self, seat: int, place: int) -> str:
        source = OFF if self._count(seat, OFF) or place == WAIT else WAIT
        return self._move(seat, source, place) if self._count(seat, source) else text.ALL_IN_USE

    def _remove(self, seat: int, place: int) -> str:
        """It goes back where `_add` would have taken it from."""
        waits = place != WAIT and self._count(seat, WAIT) and not self._count(seat, OFF)
        return self._move(seat, place, WAIT if waits else OFF) if place != OFF else text.OFF_IS_REST

    def _move(self, seat: int, source: int, target: int) -> str:
        if not self._count(seat, source):
            return text.NO_CHECKER_THERE
        if target in POINTS and self._count(1 - seat, facing(target)):
            return text.POINT_IS_TAKEN
        sides = list(self.sides)
        sides[seat] += ONE_ON[target] - ONE_ON[source]
        self._change(Position(*sides))
        return ""

    def _count(self, seat: int, place: int) -> int:
        return every_count(self.sides[seat])[place]

    def _change(self, sides: Position) -> None:
        self._earlier += [self.sides] * (sides != self.sides)
        self.sides, self._typed, self._misspelling = sides, "", ""

    def view(self) -> SetUpView:
        trays = tuple((s, place, self._count(s, place)) for place in (WAIT, BAR) for s in (0, 1))
        written = self._typed if self._typed or self._misspelling else str(self.position)
        chosen = self._brush, TURNS[self.seat], self.faces, self.rules
        return SetUpView(*chosen, trays, written, self._misspelling)
