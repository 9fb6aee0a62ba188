"""Each seat's rolls against what fair dice would give."""

from collections.abc import Iterable, Sequence
from math import exp, lgamma, log
from typing import NamedTuple

UNUSUAL = 0.01
FEW_DICE = 30


class Count(NamedTuple):
    label: str
    seen: int
    trials: int
    chance: float

    @property
    def expected(self) -> float:
        return self.trials * self.chance

    @property
    def tail(self) -> float:
        """How often fair dice stray at least this far on this side, doubled for either side."""
        n, p = self.trials, self.chance
        side = range(self.seen, n + 1) if self.seen > self.expected else range(self.seen + 1)
        ways = (lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1) for k in side)
        terms = (
            exp(w + k * log(p) + (n - k) * log(1 - p)) for k, w in zip(side, ways, strict=True)
        )
        return min(1, 2 * sum(terms))


def tally(rolls: Iterable[Sequence[int]], in_pairs: bool) -> list[Count]:
    """The six faces and, in a game played with pairs of dice, doubles and 1-2s."""
    thrown = list(rolls)
    faces = [face for roll in thrown for face in roll]
    counts = [Count(f"{face}s", faces.count(face), len(faces), 1 / 6) for face in range(1, 7)]
    if in_pairs:
        pairs = [sorted(roll) for roll in thrown if len(roll) == 2]
        counts.append(Count("doubles", sum(a == b for a, b in pairs), len(pairs), 1 / 6))
        counts.append(Count("1-2s", pairs.count([1, 2]), len(pairs), 1 / 18))
    return counts


def reading(counts: Sequence[Count]) -> str:
    """Whether a tally is unusual, allowing for the oddest of several counts being picked."""
    if counts[0].trials < FEW_DICE:
        return "Too few dice so far to say anything."
    oddest = min(counts, key=lambda count: count.tail)
    chance = 1 - (1 - oddest.tail) ** len(counts)
    gap = f"{oddest.label} came {oddest.seen} times, against {oddest.expected:.1f} expected"
    if chance >= 0.1:
        return f"Nothing unusual. The widest gap: {gap}. Fair dice do that all the time."
    one_in = f"about one game in {round(1 / chance):,}" if chance > 1e-6 else "almost no game"
    verdict = "Unusual" if chance < UNUSUAL else "A little uncommon"
    return f"{verdict}: {gap}. Fair dice show a gap like that in {one_in}."
