import pytest

from game.acey_deucey import Rules
from game.acey_deucey.bot.evaluator import shipped
from tools.benchmarks.intervals import Timid, coverage
from tools.exact import Solution


@pytest.mark.parametrize("blunt", [lambda evaluator: evaluator, Timid], ids=["shipped", "timid"])
def test_rollout_intervals_cover_exact_values(blunt):
    # Of 40 intervals that hold 95% of the time, fewer than 34 hold once in 300 samples.
    assert min(coverage(Solution(Rules(), checkers=4), blunt(shipped(Rules())), 40)) >= 34 / 40
