import pytest

from game.acey_deucey import Position, Rules, Turn
from game.acey_deucey.bot.coach import advise, caveat, second_guess
from game.acey_deucey.bot.reasons import reason, shots
from game.acey_deucey.bot.review import review
from game.core.thinking import finish
from tests.games import new_session, play_at_random, played

SHOT = "20:2,19:2,9:3,8:2,6:4/22:2,20,4:6,3:6"


def test_hints_are_distinct_and_best_first():
    advice = finish(advise(Position.parse(SHOT), (4, 3), Rules()))
    worths = [one.chances.worth for one in advice]
    assert len({one.turn.result for one in advice}) == 3
    assert worths == sorted(worths, reverse=True)


@pytest.mark.parametrize(
    ("start", "words", "told"),
    [
        ("8:3,6:3/wait", "3-1 8/5 6/5", "makes your 5-point; brings 1 home; leaves no shot"),
        ("13,2:2/15,6:2", "3-1 13/10* 10/9", "hits on 10; leaves "),
        ("6,3,1/4", "6-3 6/off 3/off", "bears off 2"),
    ],
)
def test_a_reason_is_drawn_from_the_position(start, words, told):
    session = played(words, start=start)
    turn = Turn(
        tuple(step.events[0].move for step in session.history[1:]), session.state.position, False
    )
    assert reason(Position.parse(start), turn, Rules()).startswith(told)


def test_shots_are_the_backgammon_counts_plus_the_1_2():
    counted = [shots(Position.parse(f"{1 + away}/24"), Rules()) for away in (1, 4, 6, 8, 11)]
    assert counted == [11, 15 + 2, 17 + 2, 6 + 2, 2 + 2]


def test_the_tutor_speaks_up_for_a_blunder_only():
    rolled = played("4-3", start=SHOT).state
    mistake = finish(second_guess(rolled, played("4-3 6/2 8/5*", start=SHOT).state, 0.01))
    passive = finish(second_guess(rolled, played("4-3 8/4 9/6", start=SHOT).state))
    assert passive.cost >= 1
    assert any(move.hit for move in passive.better.turn.moves)
    assert mistake.cost > 0
    best = played(f"4-3 {passive.better.turn}", start=SHOT).state
    assert finish(second_guess(rolled, best)) is None


def test_a_review_accounts_for_the_result():
    session = play_at_random(new_session(seed=3))
    found = finish(review(session, lambda _: None))
    outcome = session.state.outcome
    result = outcome.points if outcome.winner == 0 else -outcome.points
    assert found.luck + found.given_away(1) - found.given_away(0) == pytest.approx(result, abs=0.6)
    costs = [mistake.cost for _, mistake in found.mistakes]
    assert costs == sorted(costs, reverse=True) != []


def test_the_coach_says_when_its_figures_come_from_other_rules():
    assert caveat(Rules()) == ""
    assert "Standard rules" in caveat(Rules(five_a_point=True))
