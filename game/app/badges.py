"""The colour and emblem that each player wears."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from game.art.emblems import COLOURS, EMBLEMS
from game.core.record import Seat


@lru_cache(maxsize=4)
def with_badges(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Each keeps what they chose, unless it is unknown or an earlier seat has it."""
    colours = _shared_out([seat.colour for seat in seats], COLOURS)
    emblems = _shared_out([seat.emblem for seat in seats], EMBLEMS)
    worn = zip(seats, colours, emblems, strict=True)
    return tuple(seat._replace(colour=colour, emblem=emblem) for seat, colour, emblem in worn)


def _shared_out(wishes: Sequence[str], known: Collection[str]) -> list[str]:
    spare = (choice for choice in known if choice not in wishes)
    return [
        wish if wish in known and wishes.index(wish) == seat else next(spare)
        for seat, wish in enumerate(wishes)
    ]
