"""How often a rollout's 95% intervals hold the exact values of a bear-off."""

from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.acey_deucey import PRESETS, Position
from game.acey_deucey.bot.chances import Chances
from game.acey_deucey.bot.evaluator import Evaluator, shipped
from game.acey_deucey.bot.results import Results
from game.acey_deucey.coach.advice import advise
from game.acey_deucey.coach.rollout import Tally, Trials, roll_out
from game.acey_deucey.parts import ROLLS
from game.core.thinking import finish
from tools.benchmarks.endgames import random_bear_off
from tools.exact import Solution

POSITIONS_A_ROUND = 40
CHECKERS = 6


class Timid(NamedTuple):
    """Undervalues every lead. It plays almost as well, but much of the luck gets past it."""

    evaluator: Evaluator
    share: float = 0.7

    def judge(self, position: Position) -> Chances:
        wins, points = self.evaluator.judge(position)
        return Chances(0.5 + self.share * (wins - 0.5), self.share * points)

    def scout(self, results: Results, rolls_again: bool) -> list[float]:
        return self.evaluator.scout(results, rolls_again)

    def is_exact(self, position: Position) -> bool:
        return False


def coverage(solution: Solution, evaluator: Evaluator, positions: int) -> list[float]:
    """The shares of intervals that hold the exact chance, points and cost."""
    random, rules = Random(1), solution.rules
    held: list[tuple[bool, ...]] = []
    while len(held) < positions:
        position, roll = random_bear_off(random, solution.checkers), random.choice(ROLLS)[0]
        lines = [one.line for one in finish(advise(position, roll, rules, shipped(rules), 2))]
        if len(lines) < 2 or not lines[0].result.mover:
            continue
        found = finish(roll_out(Trials(lines, rules, evaluator, seed=len(held)), Tally()))
        exact = [solution.after(*line[:2]) for line in lines]
        worse = int(found[1].cost > found[0].cost)
        cost = exact[1 - worse].worth - exact[worse].worth
        first = found[0]
        held.append(
            (
                abs(first.chances.wins - exact[0].wins) <= first.wins_margin,
                abs(first.chances.points - exact[0].points) <= first.points_margin,
                abs(found[worse].cost - cost) <= found[worse].cost_margin,
            )
        )
    return [*map(fmean, zip(*held, strict=True))]


def measure(rounds: int) -> Iterator[tuple[str, str]]:
    count = POSITIONS_A_ROUND * rounds
    for name, rules in PRESETS.items():
        solution = Solution(rules, CHECKERS)
        for label, evaluator in (("", shipped(rules)), (", judge blunted", Timid(shipped(rules)))):
            wins, points, cost = coverage(solution, evaluator, count)
            told = f"chance {wins:.1%}, points {points:.1%}, cost {cost:.1%}, of {count} each"
            yield f"{name.title()}{label}", told
