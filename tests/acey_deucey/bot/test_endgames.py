"""A quick sample of what `python -m tools.benchmarks --only endgames` measures."""

from functools import cache
from itertools import product, starmap
from random import Random

import numpy as np
import pytest

from game.acey_deucey import PRESETS, Position, Rules, best_turn, chances, legal_plays
from game.acey_deucey.bot.evaluator import shipped
from game.acey_deucey.bot.search import QUICK, rank
from game.acey_deucey.parts import ROLLS, following, rolled
from game.core.thinking import finish
from tools.benchmarks.endgames import bear_off_errors, race_errors, random_bear_off
from tools.compiled.rollouts import roll_out
from tools.exact import Solution

solved = cache(Solution)


def test_the_examples_that_anyone_can_count():
    assert chances(Position.parse("6,1/6")).wins == pytest.approx(0.575, abs=0.002)
    assert chances(Position.parse("3,1:2/6")).wins == pytest.approx(0.351, abs=0.002)
    assert str(best_turn(Position.parse("6,5,2/4:2,1"), (4, 2)).result) == "5,2/4:2,1"


@pytest.mark.parametrize("preset", PRESETS)
def test_a_bear_off_is_shown_as_certain_only_if_it_is(preset):
    solution, judge = solved(PRESETS[preset], 3), shipped(PRESETS[preset]).judge
    for position in starmap(Position, product(solution.sides[1:], repeat=2)):
        assert (judge(position).wins in (0, 1)) == (solution.chances(position).wins > 1 - 1e-6)


def test_the_solver_agrees_with_plain_recursion():
    @cache
    def before_roll(position):
        return sum(ways * best(position, rolled(roll), roll == (2, 1)) for roll, ways in ROLLS) / 36

    def after(result, part, again):
        if result.outcome:
            return result.outcome.points
        if then := following(part, Rules()):
            return max(best(result, onward, again) for onward in then)
        return before_roll(result) if again else -before_roll(result.swapped())

    def best(position, part, again):
        return max(after(play.result, part, again) for play in legal_plays(position, part.dice[:2]))

    random, solution = Random(6), Solution(Rules(), 3, win_worth=0)
    for position in (random_bear_off(random, 3) for _ in range(10)):
        assert solution.chances(position).points == pytest.approx(before_roll(position), abs=1e-5)


def test_the_solver_counts_rolls_that_move_nothing():
    # Only the 11 rolls with a 1 bear off, so the first to roll wins 1 / (2 - 11/36) of the time.
    assert solved(PRESETS["navy"], 5).chances(Position.parse("1/1")).wins == pytest.approx(36 / 61)


@pytest.mark.parametrize("preset", PRESETS)
def test_bear_offs_are_judged_and_played_as_the_solver_would(preset):
    wins, points, lost = np.max([*bear_off_errors(solved(PRESETS[preset], 5), 400)], axis=0)
    assert wins < 0.005
    assert points < 0.02
    assert lost < 0.02


@pytest.mark.parametrize("preset", PRESETS)
def test_races_come_close_to_rollouts(preset):
    for _, points, noise in race_errors(PRESETS[preset], 12, 20):
        assert points < 0.15 + 3 * noise  # So few trials are far from exact themselves.


@pytest.mark.parametrize("roll", [(1, 1), (2, 1)])
def test_the_narrowest_search_sees_a_race_won_by_playing_every_part(roll):
    position, rules = Position.parse("8,7:2/6:2,5:2,3:2,2:3,1"), PRESETS["european"]
    assert finish(rank(position, roll, rules, shipped(rules), QUICK))[0].line.result.outcome


def test_a_rollout_finds_the_exact_value():
    position, rules = Position.parse("6,5,3,1/6,4:2,2"), PRESETS["navy"]
    rolled_out, error = roll_out(position, rules, 100)
    exact, allowance = solved(rules, 5).chances(position), 0.03  # Its plays are not perfect.
    assert rolled_out.points == pytest.approx(exact.points, abs=3 * error + allowance)
