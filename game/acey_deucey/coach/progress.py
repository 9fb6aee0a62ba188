"""Error rates, the level that one matches, and how they move from game to game."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import sqrt
from typing import Literal, NamedTuple

from game.core.record import SeatGrade

# Each level's error rate, from `python -m tools.benchmarks --only studying`.
LEVEL_RATES = {
    "standard": {"expert": 0.009, "strong": 0.065, "casual": 0.26, "beginner": 0.40},
    "navy": {"expert": 0.010, "strong": 0.053, "casual": 0.18, "beginner": 0.29},
    "european": {"expert": 0.009, "strong": 0.079, "casual": 0.21, "beginner": 0.35},
}
LEAST_DECISIONS = 25  # Early mistakes are cheap, so fewer would flatter anybody.
RECENT = 5  # The games that are set against as many before them.
STEADY = 0.15  # A rate that moves by less than this share of itself has not moved.


class Performance(NamedTuple):
    """One player's unforced, unhinted decisions, in one game or in many."""

    decisions: int
    costs: dict[str, float]  # Points given away by theme.
    pars: dict[str, float]  # What each level would give away in as many decisions.

    @classmethod
    def of(cls, grade: SeatGrade, rules: str) -> "Performance":
        """A slip costs more under one preset than another. House rules are held to Standard's."""
        rates = LEVEL_RATES.get(rules, LEVEL_RATES["standard"])
        pars = {level: rate * grade.decisions for level, rate in rates.items()}
        return cls(grade.decisions, dict(grade.costs), pars)

    @classmethod
    def over(cls, games: Sequence["Performance"]) -> "Performance":
        return cls(
            sum(game.decisions for game in games),
            totals(pair for game in games for pair in game.costs.items()),
            totals(pair for game in games for pair in game.pars.items()),
        )

    @property
    def given_away(self) -> float:
        return sum(self.costs.values())

    @property
    def leaks(self) -> list[tuple[str, float]]:
        """The costs that come to a tenth of a point when rounded, the most first."""
        shown = [(theme, cost) for theme, cost in self.costs.items() if round(cost, 1)]
        return sorted(shown, key=lambda pair: -pair[1])

    @property
    def error_rate(self) -> float | None:
        """Points given away for each decision."""
        return self.given_away / self.decisions if self.decisions else None

    @property
    def level(self) -> str | None:
        """The level whose error rate is nearest by ratio, given enough decisions."""
        if self.decisions < LEAST_DECISIONS:
            return None
        for (level, par), (_, below) in pairwise(self.pars.items()):
            if self.given_away <= sqrt(par * below):
                return level
        return "beginner"


def totals(amounts: Iterable[tuple[str, float]]) -> dict[str, float]:
    by_name: dict[str, float] = {}
    for name, amount in amounts:
        by_name[name] = by_name.get(name, 0) + amount
    return by_name


def graded(games: Iterable[Performance]) -> list[Performance]:
    """The games that were long enough for a grade."""
    return [game for game in games if game.decisions >= LEAST_DECISIONS]


class Trend(NamedTuple):
    direction: Literal["better", "steady", "worse"]
    games: int  # In each of the two spans.
    before: float
    now: float


def trend(oldest_first: Sequence[Performance]) -> Trend | None:
    """The latest games against those before."""
    rated = graded(oldest_first)
    games = min(len(rated) // 2, RECENT)
    if games < 2:
        return None
    spans = rated[-2 * games : -games], rated[-games:]
    before, now = (Performance.over(span).error_rate or 0 for span in spans)
    if abs(now - before) <= STEADY * before:
        return Trend("steady", games, before, now)
    return Trend("better" if now < before else "worse", games, before, now)
