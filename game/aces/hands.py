"""Five dice as a poker hand, for the opening."""

from collections.abc import Sequence
from typing import NamedTuple

RANKS = (
    "bust",
    "one pair",
    "two pairs",
    "three of a kind",
    "straight",
    "full house",
    "four of a kind",
    "five of a kind",
)
_BY_GROUPS = {(2, 1, 1, 1): 1, (2, 2, 1): 2, (3, 1, 1): 3, (3, 2): 5, (4, 1): 6, (5,): 7}
_STRAIGHT, _ACE_HIGH = 4, 7


class Hand(NamedTuple):
    """Better hands compare greater.

    >>> Hand.of((1, 1, 2, 3, 4)) > Hand.of((6, 6, 5, 4, 3))
    True
    """

    rank: int
    values: tuple[int, ...]

    @classmethod
    def of(cls, faces: Sequence[int]) -> "Hand":
        if sorted(faces) in ([1, 2, 3, 4, 5], [2, 3, 4, 5, 6]):
            return cls(_STRAIGHT, (max(faces),))
        groups = {(faces.count(face), _ACE_HIGH if face == 1 else face) for face in faces}
        sizes, values = zip(*sorted(groups, reverse=True), strict=True)
        return cls(_BY_GROUPS.get(sizes, 0), values)

    @property
    def name(self) -> str:
        return RANKS[self.rank]
