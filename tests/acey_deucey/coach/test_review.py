from functools import cache

import pytest

from game.acey_deucey import PRESETS, Rules
from game.acey_deucey.bot.evaluator import shipped
from game.acey_deucey.coach.grading import grade
from game.acey_deucey.coach.progress import LEVEL_RATES, Performance, trend
from game.acey_deucey.coach.review import luck_of, performances, played_rolls, review, summed_up
from game.core.record import LEVELS, SeatGrade
from game.core.thinking import finish
from tests.games import played
from tools.benchmarks.duels import play_out

SHOT = "20:2,19:2,9:3,8:3,6:5/22:2,20,4:6,3:6"


def reviewed(session):
    return finish(review(session, shipped(session.state.rules)))


@cache
def game():
    session = play_out(("beginner", "strong"), Rules(), 3)
    return session, reviewed(session)


def test_luck_and_mistakes_account_for_the_result():
    session, found = game()
    outcome = session.state.outcome
    lost = [0, 0]
    for one in found:
        lost[one.seat] += one.grade.better.chances.points - one.grade.made.chances.points
    result = outcome.points if outcome.winner == 0 else -outcome.points
    start = shipped(Rules()).judge(found[0].roll.rolled.position).points
    expected = (-start if found[0].seat else start) + luck_of(found, 0) + lost[1] - lost[0]
    assert expected == pytest.approx(result, abs=0.01)
    assert found[-1].chances(outcome.winner).wins == 1


def test_the_review_gives_every_roll_the_tutors_grade():
    session, found = game()
    rolls = [step for step in session.history if step.before.phase == "roll"]
    assert len(found) == len(rolls)
    for one in found[::5]:
        again = finish(grade(one.roll.rolled, one.roll.played, shipped(Rules())))
        assert (again.cost, again.better.turn) == (one.grade.cost, one.grade.better.turn)


def test_a_beginner_gets_a_worse_grade_than_strong():
    beginner, strong = performances(game()[1], "standard")
    assert beginner.error_rate > 2 * strong.error_rate
    assert LEVELS.index(beginner.level) < LEVELS.index(strong.level)


def test_the_turn_in_hand_is_not_reviewed_until_it_is_handed_over():
    assert list(played_rolls(played("4-3 8/4 9/6", start=SHOT))) == []
    assert len(list(played_rolls(played("4-3 8/4 9/6 done 6-5", start=SHOT)))) == 1


def test_a_hinted_or_forced_turn_is_left_out_and_the_rest_count():
    session = played("4-3", start=SHOT)
    session.mark_hinted()
    for word in "8/4 9/6 done 2-2 22/20 22/20 20/18 20/18 done 4-3 9/5* 9/6 done".split():
        session.say(word)
    found = reviewed(session)
    assert [one.is_rated for one in found] == [False, True, True]
    assert summed_up(found, 0).decisions == 1
    given_away = performances(found, "standard")[0].given_away
    assert given_away == pytest.approx(found[2].grade.cost, abs=0.001)
    assert summed_up(reviewed(played("6-5 2/off 1/off", start="2,1/6")), 0) == SeatGrade(0, 0)


def at_rate(rate, decisions=50, rules="standard"):
    return Performance.of(SeatGrade(0, decisions, (("hitting", rate * decisions),)), rules)


@pytest.mark.parametrize("preset", PRESETS)
def test_each_levels_own_rate_earns_its_grade(preset):
    earned = [at_rate(rate, rules=preset).level for rate in LEVEL_RATES[preset].values()]
    assert earned == [*reversed(LEVELS)]


def test_a_grade_needs_decisions():
    assert at_rate(0, decisions=3).level is None
    assert Performance.over([]).error_rate is None


def test_games_under_different_rules_are_each_held_to_their_own_rates():
    navy, standard = at_rate(0.29, rules="navy"), at_rate(0.29)
    assert (navy.level, standard.level) == ("beginner", "casual")
    assert Performance.over([navy] * 4 + [standard]).level == "beginner"
    assert Performance.over([navy] + [standard] * 4).level == "casual"
    assert at_rate(0.29, rules="five-a-point") == standard


@pytest.mark.parametrize(
    ("rates", "direction"),
    [
        ([0.3, 0.3, 0.1, 0.1], "better"),
        ([0.1, 0.1, 0.3, 0.3], "worse"),
        ([0.9, *[0.2] * 9, 0.21], "steady"),
    ],
)
def test_the_trend_sets_the_latest_games_against_those_before(rates, direction):
    assert trend([*map(at_rate, rates)]).direction == direction
    assert trend([*map(at_rate, rates[:3])]) is None
