import pytest

from game.acey_deucey import PRESETS, Rules
from game.acey_deucey.position import POINTS, counts
from game.core.game import Throw
from tests.acey_deucey.test_table import START, refusal
from tests.games import EVERY_RULES, new_session, play_at_random, played


def test_exact_bear_off():
    state = played("6-2", start="4,3/wait", rules="exact-bear-off").state
    assert {str(option.move) for option in state.options()} == {"4/2", "3/1"}


def test_doubles_roll_again():
    rules = "doubles-roll-again"
    assert played("6-6 wait/19(4) done", start=START, rules=rules).state.throw == Throw(0, 2)
    assert played("6-6 done", start="wait/6:2", rules=rules).state.throw == Throw(1, 2)


def test_complements():
    rules = "complements"
    assert played("6-6 wait/19(4)", start=START, rules=rules).state.owed == (1, 1, 1, 1)
    assert played("6-6 wait/19(4) wait/24(4)", start=START, rules=rules).state.phase == "done"
    assert played("1-2 wait/22 (5-5) wait/20(4)", start=START, rules=rules).state.owed == (2,) * 4
    assert played("6-6", start="wait/6:2", rules=rules).state.phase == "done"


def test_an_extra_roll_needs_the_complement_in_full_too():
    session = played("1-1 wait/24(4) done", start="wait:15/6:2,7:2", rules="european")
    assert session.state.throw == Throw(1, 2)


def test_free_reentry():
    state = played("6-3 9/3 20/17*", start="bar,20,9/8,2", rules="free-re-entry").state
    assert str(state.position) == "wait,17,3/wait,2"


def test_enter_all_first():
    assert "waiting checkers first" in refusal("6-3 20/14", "wait,20/wait", "enter-all-first")
    assert "waiting" in refusal("6-3 20/14", "bar,20/wait", "enter-all-first,free-reentry")


def test_five_a_point():
    assert "full" in refusal("6-3 wait/19", "wait:5,19:5/wait", "five-a-point")
    state = played("6-6 19/13 wait/19", start="wait:5,19:5/wait", rules="five-a-point").state
    assert str(state.position) == "wait:4,19:5,13/wait"


def test_the_presets():
    assert PRESETS["navy"].switches == ["exact_bear_off", "doubles_roll_again"]
    assert PRESETS["european"].switches == [*PRESETS["navy"].switches, "complements"]


def test_a_set_up_that_breaks_the_rules_or_can_never_move_is_refused():
    with pytest.raises(ValueError, match="five a point"):
        new_session(start="3:6/3", rules="five-a-point")
    shut = "bar,6:2,5:2,4:2,3:2,2:2,1:2"
    with pytest.raises(ValueError, match="neither side can ever move"):
        new_session(start=f"{shut}/{shut}")


@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
def test_a_game_ends_and_keeps_its_checkers_under(rules):
    assert Rules.parse(str(rules)) == rules
    session = play_at_random(new_session(seed=str(rules), rules=rules))
    assert session.state.outcome
    off = [0, 0]
    for at, step in enumerate(session.history, 1):
        off[step.before.seat] += getattr(step.action, "target", None) == 0
        sides = [counts(side) for side in session.state_at(at).sides]
        assert [sum(side) + n for side, n in zip(sides, off, strict=True)] == [15, 15]
        assert not any(sides[0][point] and sides[1][25 - point] for point in POINTS)
        assert not rules.five_a_point or max(max(side[1:25]) for side in sides) <= 5
