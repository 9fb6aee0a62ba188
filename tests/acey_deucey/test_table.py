"""The standard rules, one test for each."""

import pytest

from game.acey_deucey import Resign
from game.core.errors import IllegalError
from game.core.game import Throw
from game.core.outcome import Outcome
from tests.games import new_session, played

START = "wait:15/wait:15"


def refusal(words, start, rules=""):
    with pytest.raises(IllegalError) as refused:
        played(words, start=start, rules=rules)
    return str(refused.value)


def test_all_checkers_start_waiting():
    assert str(new_session().state.position) == START


def test_the_higher_opening_die_rolls_both_dice_afresh():
    assert played("2 5").state.throw == Throw(seat=1, dice=2)
    assert played("6 5").state.throw == Throw(seat=0, dice=2)


def test_opening_ties_are_rolled_again_fifty_times_over():
    session = played("3 3 " * 50)
    assert session.state.throw == Throw(seat=0, dice=1)
    assert played("3 3 " * 50 + "1 2").state.throw == Throw(seat=1, dice=2)


def test_a_die_enters_on_25_less_its_number():
    assert str(played("6-3 wait/19 wait/22", start=START).state.position) == "wait:13,22,19/wait:15"


def test_two_opposing_checkers_close_a_point():
    assert refusal("6-3 wait/19", "wait:15/6:2") == "Point 19 is closed."


def test_landing_on_a_single_checker_sends_it_to_the_bar():
    assert str(played("6-3 wait/19*", start="wait:15/6,5").state.position) == "wait:14,19/bar,5"


def test_waiting_checkers_enter_when_their_owner_chooses():
    assert played("6-3 20/14 14/11", start="wait:14,20/wait:15").state.phase == "done"


def test_checkers_on_the_bar_enter_first():
    assert refusal("6-3 wait/19", "wait,bar,9/wait") == "Enter your hit checker first."


def test_doubles_are_four_moves():
    assert played("2-2 wait/23(3)", start=START).state.owed == (2,)
    assert played("2-2 wait/23(4)", start=START).state.phase == "done"


def test_as_many_dice_as_any_order_allows():
    assert refusal("5-2 10/8", "23,10,1:13/wait:9,22:2,9:2,7:2") == (
        "That would leave your 5 unplayable."
    )


def test_the_larger_die_where_only_one_can_be_played():
    assert "must be the larger, your 5" in refusal("5-4 23/19", "23,1:14/wait:13,11:2")


def test_acey_deucey_plays_then_names_doubles_then_rolls_again():
    words = "1-2 wait/24 wait/23"
    assert played(words, start=START).state.phase == "name"
    assert played(f"{words} (5-5) wait/20(4) done", start=START).state.throw == Throw(0, 2)


def test_a_1_2_not_played_in_full_ends_the_turn():
    session = played("1-2 bar/24 done", start="bar,1:14/wait:11,3:2,2:2")
    assert session.state.throw == Throw(1, 2)


def test_named_doubles_go_as_far_as_they_can_and_then_end_the_turn():
    session = played("1-2 23/20 (3-3) 20/17 17/14 done", start="23,1:14/wait:13,14:2")
    assert session.state.throw == Throw(1, 2)


def test_blocked_doubles_may_be_named():
    session = played("1-2 23/20 (6-6)", start="23,1:14/wait:13,11:2")
    assert (session.state.phase, session.state.rolls_again) == ("done", False)


def test_an_opening_1_2_counts():
    assert played("6 1 1-2 wait/24 wait/23").state.phase == "name"


def test_the_bonus_repeats_for_200_1_2s_in_a_row():
    """A side has 375 pips, so the 1-2s are spread over as many games as they finish."""
    session, bonuses, wins = new_session(start=START), 0, 0
    for _ in range(200):
        session.say("1-2")
        while session.state.phase in ("move", "name"):
            naming = session.state.phase == "name"
            bonuses += naming
            session.say("(1-1)" if naming else str(next(session.state.options()).move))
        if session.state.outcome:
            assert session.state.outcome[:3] == (0, 1, 15)
            session, wins = new_session(start=START), wins + 1
        else:
            session.say("done")
            assert session.state.throw == Throw(0, 2)
    assert wins == 3
    assert bonuses >= 200 - wins


def test_nobody_has_to_keep_the_next_part_playable():
    assert (
        played("1-2 23/20", start="23,1:14/wait:3,6:2,7:2,8:2,9:2,10:2,11:2").state.phase == "name"
    )


def test_a_roll_earns_at_most_one_extra_roll():
    words = "1-2 wait/24 wait/23 (5-5) wait/20(4) done 6-5 wait/19 wait/20 done"
    assert played(words, start=START, rules="navy").state.throw == Throw(1, 2)


@pytest.mark.parametrize("straggler", ["wait", "7"])
def test_bearing_off_needs_every_checker_home(straggler):
    assert "all your checkers home" in refusal("6-3 3/off", f"{straggler},3/wait")


def test_a_die_bears_off_from_its_own_point_or_moves_within_home():
    assert str(played("4-3 4/off 6/3", start="6,4,3/wait").state.position) == "3:2/wait"


def test_a_die_above_the_highest_point_bears_off_from_it_alone():
    assert str(played("6-5 4/off", start="4,2,1/wait").state.position) == "2,1/wait"
    assert "checkers higher up" in refusal("6-5 2/off", "4,2,1/wait")


def test_the_game_ends_with_the_fifteenth_checker_even_with_a_bonus_unused():
    session = played("1-2 1/off", start="1/wait:4,bar,9:3")
    assert session.state.outcome[:3] == (0, 1, 8)
    with pytest.raises(IllegalError, match="over"):
        session.say("(6-6)")


def test_resigning_pays_a_point_for_each_checker_not_off():
    session = new_session(start="wait:2,bar,3:4/1")
    session.play(Resign(0))
    assert session.state.outcome == Outcome(1, 0, 7, "resigned")


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("wait/19", "Roll first"),
        ("6-3 done", "still have 6 and 3"),
        ("6-3 9/3", "no checker there"),
        ("6-3 wait/20", "5 away, and you have 6 and 3"),
        ("6-3 wait/19 19/22", "only move forward"),
        ("1-2 wait/22 done", "Name your doubles"),
        ("6-3 6-3", "no roll is due"),
    ],
)
def test_a_refusal_says_why(words, why):
    assert why in refusal(words, START)
