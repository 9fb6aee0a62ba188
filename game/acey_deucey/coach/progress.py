"""Error rates, the level that one matches, and how they move from game to game."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import sqrt
from typing import Literal, NamedTuple

from game.core.record import SeatGrade

# Each level's error rate, from `python -m tools.benchmarks --only studying`.
LEVEL_RATES = {"expert": 0.009, "strong": 0.047, "casual": 0.24, "beginner": 0.44}
LEAST_DECISIONS = 25  # Early mistakes are cheap, so fewer would flatter anybody.
RECENT = 5  # The games that are set against as many before them.
STEADY = 0.15  # A rate that moves by less than this share of itself has not moved.


class Performance(NamedTuple):
    """One player's unforced, unhinted decisions, in one game or in many."""

    decisions: int
    costs: list[tuple[str, float]]  # Points given away by theme, the most first.

    @classmethod
    def of(cls, grades: Iterable[SeatGrade]) -> "Performance":
        decisions, costs = 0, dict[str, float]()
        for grade in grades:
            decisions += grade.decisions
            for theme, cost in grade.costs:
                costs[theme] = costs.get(theme, 0) + cost
        return cls(decisions, sorted(costs.items(), key=lambda pair: -pair[1]))

    @property
    def given_away(self) -> float:
        return sum(cost for _, cost in self.costs)

    @property
    def leaks(self) -> list[tuple[str, float]]:
        """The costs that come to a tenth of a point when rounded."""
        return [(theme, cost) for theme, cost in self.costs if round(cost, 1)]

    @property
    def error_rate(self) -> float | None:
        """Points given away for each decision."""
        return self.given_away / self.decisions if self.decisions else None

    @property
    def level(self) -> str | None:
        """The level whose error rate is nearest by ratio, given enough decisions."""
        if self.decisions < LEAST_DECISIONS:
            return None
        rate = self.given_away / self.decisions
        return next((level for level, most in level_limits().items() if rate <= most), "beginner")


def level_limits() -> dict[str, float]:
    """The highest error rate that earns each level, Beginner having none."""
    pairs = pairwise(LEVEL_RATES.items())
    return {level: sqrt(rate * below) for (level, rate), (_, below) in pairs}


def graded(grades: Iterable[SeatGrade]) -> list[SeatGrade]:
    """The games that were long enough for a grade."""
    return [grade for grade in grades if grade.decisions >= LEAST_DECISIONS]


class Trend(NamedTuple):
    direction: Literal["better", "steady", "worse"]
    games: int  # In each of the two spans.
    before: float
    now: float


def trend(grades: Sequence[SeatGrade]) -> Trend | None:
    """The latest games against those before. `grades` are oldest first."""
    rated = graded(grades)
    games = min(len(rated) // 2, RECENT)
    if games < 2:
        return None
    spans = rated[-2 * games : -games], rated[-games:]
    before, now = (Performance.of(span).error_rate or 0 for span in spans)
    if abs(now - before) <= STEADY * before:
        return Trend("steady", games, before, now)
    return Trend("better" if now < before else "worse", games, before, now)
