"""Each seat's rolls against what fair dice would give."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from math import exp, lgamma, log, prod
from typing import Literal, NamedTuple

FEW_DICE = 30
Subject = int | Literal["doubles", "1-2"]  # A face, or a kind of roll.


class Count(NamedTuple):
    subject: Subject
    seen: int
    trials: int
    chance: float

    @property
    def expected(self) -> float:
        return self.trials * self.chance

    @property
    def tail(self) -> float:
        """How often fair dice stray at least this far on this side, doubled for either side."""
        return _outcomes(self.trials, self.chance)[self.seen][1]

    def as_odd_as(self, tail: float) -> float:
        """How often fair dice give a count with such a tail. Counts are whole, so less often."""
        return sum(p for p, its in _outcomes(self.trials, self.chance) if its <= tail * (1 + 1e-9))


class Reading(NamedTuple):
    oddest: Count
    chance: float  # That fair dice give one player some count as odd as that.


def tally(rolls: Iterable[Sequence[int]], in_pairs: bool) -> list[Count]:
    """The six faces and, in a game played with pairs of dice, doubles and 1-2s."""
    thrown = list(rolls)
    faces = [face for roll in thrown for face in roll]
    counts = [Count(face, faces.count(face), len(faces), 1 / 6) for face in range(1, 7)]
    if in_pairs:
        pairs = [sorted(roll) for roll in thrown if len(roll) == 2]
        counts.append(Count("doubles", sum(a == b for a, b in pairs), len(pairs), 1 / 6))
        counts.append(Count("1-2", pairs.count([1, 2]), len(pairs), 1 / 18))
    return counts


def reading(counts: Sequence[Count]) -> Reading | None:
    """The oddest count, allowing for its being picked from several. None with too few dice."""
    if counts[0].trials < FEW_DICE:
        return None
    oddest = min(counts, key=lambda count: count.tail)
    return Reading(oddest, 1 - prod(1 - count.as_odd_as(oddest.tail) for count in counts))


@lru_cache(maxsize=4)
def _outcomes(n: int, p: float) -> list[tuple[float, float]]:
    """For each count from 0 to n: its binomial probability, and its tail."""
    ways = (lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) for k in range(n + 1))
    chances = [exp(w + k * log(p) + (n - k) * log(1 - p)) for k, w in enumerate(ways)]
    at_least = reversed([*accumulate(reversed(chances))])
    sides = zip(chances, accumulate(chances), at_least, strict=True)
    return [(chance, min(1, 2 * low, 2 * high)) for chance, low, high in sides]
