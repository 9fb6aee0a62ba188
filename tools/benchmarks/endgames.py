"""The chance bar and Expert against exact play in bear-offs, and against rollouts in races."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from game.acey_deucey import PRESETS, Position, Rules, best_turn, chances
from game.acey_deucey.parts import ROLLS
from game.acey_deucey.position import HOME, ONE_ON
from tools.compiled.rollouts import roll_out
from tools.exact import Solution
from tools.positions import random_race

BEAR_OFFS, RACES, TRIALS = 5_000, 100, 200


def random_bear_off(random: Random, checkers: int) -> Position:
    sizes = random.choices(range(1, checkers + 1), k=2)
    return Position(*(sum(random.choices(ONE_ON[1 : HOME + 1], k=size)) for size in sizes))


def bear_off_errors(solution: Solution, count: int) -> Iterator[tuple[float, float, float]]:
    """The errors in wins and in points, and the worth that Expert's play of one roll loses."""
    random, rules = Random(1), solution.rules
    for _ in range(count):
        position, roll = random_bear_off(random, solution.checkers), random.choice(ROLLS)[0]
        shown, exact = chances(position, rules), solution.chances(position)
        best = max(
            solution.after(Position(side, position.opponent), again).worth
            for side, again in solution.turns(position.mover, roll)
        )
        turn = best_turn(position, roll, "expert", rules)
        lost = best - solution.after(turn.result, turn.rolls_again).worth
        yield abs(shown.wins - exact.wins), abs(shown.points - exact.points), lost


def race_errors(rules: Rules, count: int, trials: int) -> Iterator[tuple[float, float, float]]:
    """The errors in wins and in points, and the rollout's own standard error in points."""
    random = Random(1)
    for _ in range(count):
        position = random_race(random)
        shown, (rolled, error) = chances(position, rules), roll_out(position, rules, trials)
        yield abs(shown.wins - rolled.wins), abs(shown.points - rolled.points), error


def _spread(errors: Sequence[float], style: str) -> str:
    return f"p95 {np.quantile(errors, 0.95):{style}}, worst {max(errors):{style}}"


def measure_bear_offs(_rounds: int) -> Iterator[tuple[str, str]]:
    for name, rules in PRESETS.items():
        wins, points, lost = zip(*bear_off_errors(Solution(rules), BEAR_OFFS), strict=True)
        yield f"{name.title()}: chance", _spread(wins, ".2%")
        yield f"{name.title()}: points", _spread(points, ".3f")
        yield f"{name.title()}: lost by Expert's play", _spread(lost, ".3f")


def measure_races(_rounds: int) -> Iterator[tuple[str, str]]:
    for name, rules in PRESETS.items():
        wins, points, noise = zip(*race_errors(rules, RACES, TRIALS), strict=True)
        yield f"{name.title()}: chance", _spread(wins, ".2%")
        yield f"{name.title()}: points", _spread(points, ".3f")
        yield f"{name.title()}: the rollouts' standard error", _spread(noise, ".3f")
