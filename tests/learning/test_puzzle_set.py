"""The shipped puzzles against the coach, and the miner that makes them."""

from collections import Counter

import pytest

from game.acey_deucey import Rules
from game.acey_deucey.bot.evaluator import shipped
from game.learning.puzzles import DIFFICULTIES, for_practice, played_out, read
from game.text.learning.puzzles import TOPICS
from tools.puzzles.__main__ import SET
from tools.puzzles.mining import LEAST_LEAD, holds, mine

PUZZLES = read(SET.read_text())


def test_there_are_750_different_puzzles_of_every_topic_and_difficulty():
    assert len({one.key for one in PUZZLES}) == len(PUZZLES) >= 750
    topics = Counter(one.topic for one in PUZZLES)
    difficulties = Counter(one.difficulty for one in PUZZLES)
    assert set(topics) == set(TOPICS)
    assert min(topics.values()) >= 15
    assert set(difficulties) == set(DIFFICULTIES)
    assert min(difficulties.values()) >= 150


def test_a_rollout_put_each_best_play_clearly_ahead():
    assert all(float(one.lead) >= max(LEAST_LEAD, float(one.margin)) for one in PUZZLES)


def test_both_plays_of_each_puzzle_are_whole_and_legal():
    for one in PUZZLES:
        best, tempting = (
            played_out(one.position, one.roll, p)[1] for p in (one.best, one.tempting)
        )
        assert {best.phase, tempting.phase} <= {"done", "over"}
        assert best.position != tempting.position


def test_the_coach_agrees_with_the_set():
    """After new weights, `python -m tools.puzzles` mends this."""
    assert [one for one in PUZZLES[::3] if not holds(one, shipped(Rules()))] == []


def test_a_puzzle_with_its_plays_swapped_does_not_hold():
    one = PUZZLES[0]
    assert not holds(one._replace(best=one.tempting, tempting=one.best), shipped(Rules()))


def test_a_seed_always_mines_the_same_puzzles_and_none_that_is_known():
    def first(known):
        return next(mine(7, range(20), known, shipped(Rules())))

    puzzle = first([])
    assert first([]) == puzzle != first([puzzle])
    assert holds(puzzle, shipped(Rules()))


@pytest.mark.parametrize("today", [0, 300, len(PUZZLES) - 1])
def test_practice_leaves_out_todays_puzzle_and_comes_to_tomorrows_last(today):
    order = for_practice(PUZZLES, today, "", "")
    assert PUZZLES[today] not in order
    assert (order[0], order[-1]) == (PUZZLES[today - 1], PUZZLES[(today + 1) % len(PUZZLES)])
