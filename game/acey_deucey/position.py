"""Where the thirty checkers are, seen from the mover's side.

A side is one integer with a byte for each place, so a move is a single addition.
Checkers that are off are not stored: a side that has won is 0.
"""

import re
from typing import NamedTuple

from game.core.errors import InvalidError
from game.core.outcome import Outcome
from game.text.invalid import positions

CHECKERS = 15
OFF, HOME, WAIT, BAR = 0, 6, 25, 26
PLACES = 27
POINTS = range(1, 25)
MAX_TEXT = 500

ONE_ON = tuple(0 if place == OFF else 1 << 8 * place for place in range(PLACES))
ANY_ON = tuple(0xFF * one for one in ONE_ON)
ABOVE = tuple(sum(ANY_ON[place + 1 :]) for place in range(PLACES))

PLACE_NAMES = ("off", *map(str, POINTS), "wait", "bar")
_BACKGAMMON_ID = r"XGID=.*|(?=.*[A-Z])[A-Za-z0-9+/]{14}(:[A-Za-z0-9+/]{12})?"
_ENTRY = re.compile(r"(wait|bar|[0-9]+)(?:\s*:\s*([0-9]+))?")


def counts(side: int) -> bytes:
    """How many checkers are in each place. Those that are off count as none."""
    return side.to_bytes(PLACES, "little")


def remaining(side: int) -> int:
    return side % 255  # The digit sum in base 256.


def borne_off(side: int) -> int:
    return CHECKERS - remaining(side)


def every_count(side: int) -> bytes:
    """As `counts`, with the checkers that are off as well."""
    return counts(side + borne_off(side))


def pips(side: int) -> int:
    return sum(min(place, WAIT) * count for place, count in enumerate(counts(side)))


def rearmost(side: int) -> int:
    """The place furthest from home that holds a checker."""
    return side.bit_length() // 8


def facing(point: int) -> int:
    """The opponent's number for a point."""
    return 25 - point


def place_name(place: int, opposite: bool) -> str:
    """What a side calls one of its places or, if `opposite`, what the other side calls it."""
    return PLACE_NAMES[facing(place) if opposite and place in POINTS else place]


class Position(NamedTuple):
    """Both sides, each in its own numbering.

    >>> str(Position.parse("21, 22, WAIT:13 / wait:15").swapped())
    'wait:15/wait:13,22,21'
    """

    mover: int
    opponent: int

    @classmethod
    def parse(cls, text: str) -> "Position":
        """Read `mover/opponent`. Bad text raises a ValueError that names the cause."""
        if len(text) > MAX_TEXT:
            raise InvalidError(positions.too_long(MAX_TEXT))
        if re.fullmatch(_BACKGAMMON_ID, text.strip()):
            raise InvalidError(positions.BACKGAMMON_ID)
        if text.count("/") != 1:
            raise InvalidError(positions.NOT_TWO_SIDES)
        mover, opponent = map(_parse_side, text.lower().split("/"), (0, 1))
        if not mover and not opponent:
            raise InvalidError(positions.BOTH_OFF)
        for point in POINTS:
            if mover & ANY_ON[point] and opponent & ANY_ON[facing(point)]:
                raise InvalidError(positions.shared_point(point, facing(point)))
        return cls(mover, opponent)

    def swapped(self) -> "Position":
        return Position(self.opponent, self.mover)

    @property
    def outcome(self) -> Outcome | None:
        """None while the game goes on. The winner is 0 for the mover and 1 for the opponent."""
        if self.mover and self.opponent:
            return None
        winner = 1 if self.mover else 0
        return Outcome(winner, 1 - winner, remaining(self[1 - winner]), "borne off")

    @property
    def is_race(self) -> bool:
        """The sides have passed each other, so nobody can be hit or blocked again."""
        return rearmost(self.mover) < facing(rearmost(self.opponent))

    def __str__(self) -> str:
        return f"{_write_side(self.mover)}/{_write_side(self.opponent)}"

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"


START = Position(CHECKERS * ONE_ON[WAIT], CHECKERS * ONE_ON[WAIT])


def _parse_side(text: str, whose: int) -> int:
    side = total = 0
    for entry in map(str.strip, text.split(",") if text.strip() else ()):
        match = _ENTRY.fullmatch(entry)
        if not match or match[1] not in PLACE_NAMES:
            raise InvalidError(positions.not_a_place(entry, whose))
        count = int(match[2] or 1)
        if count == 0:
            raise InvalidError(positions.count_of_zero(entry, whose))
        total += count
        side += count * ONE_ON[PLACE_NAMES.index(match[1])]
    if total > CHECKERS:
        raise InvalidError(positions.too_many(total, CHECKERS, whose))
    return side


def _write_side(side: int) -> str:
    held = counts(side)
    return ",".join(
        PLACE_NAMES[place] + (f":{held[place]}" if held[place] > 1 else "")
        for place in (WAIT, BAR, *reversed(POINTS))
        if held[place]
    )
