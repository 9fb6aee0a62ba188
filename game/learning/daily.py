"""Which puzzle a day has, and the streak. A day is the player's local date, with no time."""

from collections.abc import Collection
from datetime import date

FIRST_DAY = date(2027, 1, 1)


def day_number(today: date) -> int:
    """The number by which a day's puzzle is known, counted from 1.

    >>> day_number(date(2027, 2, 1))
    32
    """
    return (today - FIRST_DAY).days + 1


def index_for(day: int, puzzles: int) -> int:
    """After the last puzzle the set begins again."""
    return (day - 1) % puzzles


def streak(solved: Collection[int], today: int) -> int:
    """How many days in a row were solved. A run is alive until a whole day has been missed.

    Days after today count too, so that flying west or setting the clock back costs nothing.

    >>> streak({3, 4, 5}, today=6), streak({3, 4, 5}, today=7), streak({3, 4, 5}, today=4)
    (3, 0, 3)
    """
    for day in (today, today - 1, today + 1):
        if day in solved:
            return _run(solved, day, 1) + _run(solved, day - 1, -1)
    return 0


def longest_streak(solved: Collection[int]) -> int:
    return max((_run(solved, day, 1) for day in solved if day - 1 not in solved), default=0)


def _run(solved: Collection[int], first: int, step: int) -> int:
    length = 0
    while first + length * step in solved:
        length += 1
    return length
