"""Plays compared by playing on from each of them many times, on the same dice, less luck.

A roll's luck is the value of its best play less the average over all 36 rolls. It averages
nothing, so taking it off every roll of a trial leaves the mean alone and removes most scatter.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum, inf, sqrt
from random import Random
from typing import NamedTuple

from game.acey_deucey.bot.chances import Chances
from game.acey_deucey.bot.evaluator import Evaluator
from game.acey_deucey.bot.lines import Line
from game.acey_deucey.bot.search import QUICK, Ranked, price, rank
from game.acey_deucey.parts import ROLLS
from game.acey_deucey.position import HOME, Position, rearmost
from game.acey_deucey.rules import Rules
from game.core.thinking import Thinking

HORIZON = 7  # Rolls played in a trial before the position is judged.
MARGIN = 0.15  # The 95% interval, in points either way, at which a rollout stops.
DECK = [roll for roll, ways in ROLLS for _ in range(ways)]
LEAST_TRIALS = len(DECK)  # Fewer would miss rare rolls that the interval must allow for.
LEAST_MARGIN = 0.005  # Chances are themselves rounded, so no interval is narrower than this.
REMEMBERED = 1_000  # Positions whose 21 plays are kept: trials share their first rolls.


class Estimate(NamedTuple):
    """One play's result. Each margin is half the width of a 95% interval."""

    chances: Chances
    wins_margin: float
    points_margin: float
    cost: float  # Against the play that did best, on the same dice.
    cost_margin: float


class Trials:
    """Plays on from some lines. A trial's dice depend only on the seed and its number."""

    def __init__(
        self,
        lines: Sequence[Line],
        rules: Rules,
        evaluator: Evaluator,
        horizon: float = HORIZON,
        seed: int = 0,
    ) -> None:
        self._lines, self._rules, self._evaluator = lines, rules, evaluator
        self._horizon, self._seed = horizon, seed
        self._plays: dict[Position, dict[tuple[int, ...], Ranked]] = {}

    def play(self, trial: int) -> Thinking[list[Chances]]:
        """What each line brought its player in one trial, less luck."""
        results = []
        for line in self._lines:
            results.append((yield from self._play_on(line, trial)))
        return results

    def _play_on(self, line: Line, trial: int) -> Thinking[Chances]:
        last = yield from price(line, self._rules, self._evaluator)
        batch, card = divmod(trial, len(DECK))
        seat, rolls, lucky_wins, lucky_points = 0, [0, 0], 0.0, 0.0
        while last.line.result.mover and (sum(rolls) < self._horizon or _all_home(last.line)):
            seat ^= not last.line.rolls_again
            plays = yield from self._best_plays(last.line.to_roll)
            last = plays[_deck(self._seed, batch, seat, rolls[seat])[card]]
            rolls[seat] += 1
            usual, sign = _average(plays), -1 if seat else 1
            lucky_wins += sign * (last.chances.wins - usual.wins)
            lucky_points += sign * (last.chances.points - usual.points)
        wins, points = last.chances.reversed() if seat else last.chances
        return Chances(wins - lucky_wins, points - lucky_points)

    def _best_plays(self, position: Position) -> Thinking[dict[tuple[int, ...], Ranked]]:
        plays = self._plays.pop(position, {})
        for roll, _ in () if plays else ROLLS:
            plays[roll] = (yield from rank(position, roll, self._rules, self._evaluator, QUICK))[0]
        self._plays[position] = plays
        if len(self._plays) > REMEMBERED:
            del self._plays[next(iter(self._plays))]
        return plays


@lru_cache(maxsize=128)
def _deck(seed: int, batch: int, seat: int, number: int) -> list[tuple[int, ...]]:
    """A seat's nth roll in each of a batch of trials. Dealt, not thrown, so that none is missed."""
    return Random(f"{seed}:{batch}:{seat}:{number}").sample(DECK, len(DECK))


def _all_home(line: Line) -> bool:
    """A bear-off is short, so it is played to the end."""
    return max(map(rearmost, line.result)) <= HOME


def _average(plays: dict[tuple[int, ...], Ranked]) -> Chances:
    wins = sum(ways * plays[roll].chances.wins for roll, ways in ROLLS)
    return Chances(wins / 36, sum(ways * plays[roll].chances.points for roll, ways in ROLLS) / 36)


class Tally:
    """The trials so far. It is done after `trials` of them or, without, at the margin."""

    def __init__(self, margin: float = MARGIN, trials: int = 0) -> None:
        self._margin, self._wanted = margin, trials
        self._results: list[Sequence[Chances]] = []
        self.progress = 0.0

    @property
    def trials(self) -> int:
        return len(self._results)

    @property
    def is_done(self) -> bool:
        return self.progress >= 1

    @property
    def trials_needed(self) -> float:
        """To reach the margin, going by the scatter so far."""
        widest = max(max(one.points_margin, one.cost_margin) for one in self.estimates())
        return self.trials * (widest / self._margin) ** 2

    def extend(self) -> None:
        """Ask for as many trials again."""
        self._wanted, self.progress = 2 * self.trials, 0.5

    def add(self, results: Sequence[Chances]) -> None:
        self._results.append(results)
        done = self.trials / (self._wanted or LEAST_TRIALS)
        if not self._wanted:
            done = min(done, self.trials / self.trials_needed)
        self.progress = min(max(self.progress, done), 1)

    def estimates(self) -> list[Estimate]:
        """One for each line, in their order."""
        columns = list(zip(*self._results, strict=True))
        best = max(columns, key=lambda column: fsum(one.worth for one in column), default=())
        return [_estimate(column, best) for column in columns]


def _estimate(results: Sequence[Chances], best: Sequence[Chances]) -> Estimate:
    wins, wins_margin = _interval([one.wins for one in results])
    points, points_margin = _interval([one.points for one in results])
    costs = _interval([top.worth - one.worth for top, one in zip(best, results, strict=True)])
    return Estimate(Chances(min(max(wins, 0), 1), points), wins_margin, points_margin, *costs)


def _interval(values: Sequence[float]) -> tuple[float, float]:
    """The mean and its margin, by a series for Student's t."""
    mean, freedom = fsum(values) / len(values), len(values) - 1
    if not freedom:
        return mean, inf
    t = 1.96 + 2.37 / freedom + 2.82 / freedom**2 + 5.55 / freedom**3
    variance = fsum((value - mean) ** 2 for value in values) / freedom
    return mean, max(t * sqrt(variance / len(values)), LEAST_MARGIN)


def roll_out(trials: Trials, tally: Tally) -> Thinking[list[Estimate]]:
    """Add trials to a tally until it is done. If dropped, the tally keeps what it has."""
    while not tally.is_done:
        tally.add((yield from trials.play(tally.trials)))
    return tally.estimates()
