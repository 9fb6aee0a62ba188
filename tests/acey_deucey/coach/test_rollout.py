from math import inf
from random import Random
from statistics import fmean

import pytest

from game.acey_deucey import Chances, Position, Rules, chances
from game.acey_deucey.bot.evaluator import shipped
from game.acey_deucey.bot.lines import Line
from game.acey_deucey.coach.advice import advise
from game.acey_deucey.coach.brisk import BriskRollout
from game.acey_deucey.coach.rollout import HORIZON, LEAST_TRIALS, MARGIN, Tally, Trials, roll_out
from game.core.thinking import finish
from tools.benchmarks.intervals import Timid

SHOT = Position.parse("20:2,19:2,9:3,8:3,6:5/22:2,20,4:6,3:6")
EVALUATOR = shipped(Rules())


def lines(position, roll):
    return [one.line for one in finish(advise(position, roll, Rules(), EVALUATOR, 2))]


def test_plays_meet_the_same_dice_and_a_seed_changes_them():
    best = lines(SHOT, (4, 3))[0]
    first, other = (
        finish(Trials([best, best], Rules(), EVALUATOR, horizon=3, seed=seed).play(0))
        for seed in (0, 1)
    )
    assert first[0] == first[1] != other[0]


def test_a_trial_pauses_often_and_can_be_played_to_the_end():
    race = lines(Position.parse("9,8,7/9,8,7"), (4, 3))
    assert sum(1 for _ in Trials(race, Rules(), EVALUATOR, horizon=inf).play(0)) > 21
    estimates = finish(roll_out(Trials(race, Rules(), EVALUATOR, horizon=inf), Tally()))
    assert max(one.points_margin for one in estimates) <= MARGIN


def test_stopping_at_the_margin_still_covers_the_mean_nineteen_times_in_twenty():
    random, held, trials = Random(1), [], []
    for _ in range(200):
        tally = Tally()
        while not tally.is_done:
            tally.add([Chances(0.5, random.gauss(2, 0.5))])
        (found,) = tally.estimates()
        held.append(abs(found.chances.points - 2) <= found.points_margin <= MARGIN)
        trials.append(tally.trials)
    assert fmean(held) == pytest.approx(0.95, abs=0.035)
    assert min(trials) >= LEAST_TRIALS < fmean(trials)


@pytest.mark.parametrize(("scatter", "is_shortened"), [(0.1, False), (0.7, True)])
def test_a_sharp_position_gets_shorter_trials_first(scatter, is_shortened, monkeypatch):
    def play(trials, _):
        yield
        return [Chances(0.5, random.gauss(0, scatter * (trials._horizon - 1) ** 0.5))]

    monkeypatch.setattr(Trials, "play", play)
    random, brisk = Random(1), BriskRollout([], Rules())
    finish(brisk.run(EVALUATOR, lambda: None))
    assert (brisk.horizon < HORIZON) == is_shortened
    assert brisk.tally.estimates()[0].points_margin <= MARGIN
    brisk.extend()
    finish(brisk.run(EVALUATOR, lambda: None))
    assert brisk.horizon == HORIZON and brisk.tally.trials >= 2 * LEAST_TRIALS


def test_a_batch_of_trials_meets_every_roll_as_often_as_it_should():
    """The other side's only roll decides the game, so 36 trials give its exact chance."""
    rules, line = Rules(), Line(Position.parse("1/6,1"), rolls_again=False)
    blind = Timid(shipped(rules), share=0)  # It sees no luck, so it takes none off.
    (found,) = finish(roll_out(Trials([line], rules, blind), Tally(trials=LEAST_TRIALS)))
    exact = 1 - chances(line.to_roll).wins
    assert found.chances.wins == pytest.approx(exact, abs=0.005)
