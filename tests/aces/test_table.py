"""The rules of Aces, one test for each."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.aces import Rules, Table
from game.aces.rules import ENDINGS, ORDERS
from game.core.game import Throw
from game.text.aces import prompt, story
from tests.games import new_session, play_at_random, played


def after(words, start="", rules="", seats=3):
    seats = start.count(",") + 1 if start else seats
    return played(words, game="aces", start=start, rules=rules, seats=seats).state


@pytest.mark.parametrize("seats", [2, 13])
def test_three_to_twelve_players(seats):
    with pytest.raises(ValueError, match="3 to 12"):
        Table.opening(seats)


def test_no_die_moves_in_the_opening():
    assert after("11125 22225 55551").dice == (5, 5, 5)


def test_by_hand_plays_from_best_to_worst():
    assert after("33346 13456 44446").order == (2, 0, 1)


def test_clockwise_plays_round_from_the_best_hand():
    assert after("33346 44446 13456", rules="clockwise").order == (1, 2, 0)


def test_identical_hands_roll_again_for_their_places_best_group_first():
    tied = "33346 44446 64333 64444"
    assert after(tied, seats=4).throw == Throw(1, 5)
    assert after(f"{tied} 13456 22346 66666 11111", seats=4).order == (3, 1, 2, 0)


def test_under_clockwise_only_a_tie_for_best_is_rolled_again():
    assert after("33346 44446 64333", rules="clockwise").order == (1, 2, 0)
    assert after("44446 33346 44446", rules="clockwise").order == ()


def test_a_tie_break_leaves_the_first_hands_as_they_were():
    table = after("33346 64333 13456 22346 13456")
    assert table.hands[1] == ((6, 4, 3, 3, 3), (1, 3, 4, 5, 6))
    assert table.order == (0, 1, 2)


def test_the_next_seat_is_the_next_in_order_that_holds_dice():
    assert after("33346 13456 44446").next_seat == 0
    assert [Table.parse(dice).next_seat for dice in ("2,0,2", "2,0,0")] == [2, None]


def test_fifty_opening_ties():
    assert after("33346 " * 150 + "13456 22346 66666").order == (2, 1, 0)


def test_ones_go_to_the_centre_twos_left_and_fives_right():
    table = after("12256", "5,5,5,5")
    assert (table.dice, table.centre) == ((1, 7, 5, 6), 1)


def test_left_and_right_do_not_depend_on_the_order_of_play():
    assert after("33346 13456 44446 22533").dice == (7, 6, 2)


def test_roll_again_if_a_die_left_and_any_are_held():
    assert after("13346", "5,5,5").throw == Throw(0, 4)
    assert after("33446", "5,5,5").throw == Throw(1, 5)
    assert after("22255", "5,5,5").throw == Throw(1, 8)


def test_a_player_with_no_dice_is_skipped_until_passed_one():
    assert after("33", "2,0,2").throw == Throw(2, 2)
    assert after("33 53 3 33", "2,0,2").throw == Throw(1, 1)


def test_own_last_die_wins_at_any_point_of_a_turn():
    assert after("23 1", "2,5,5").outcome.winner == 0


def test_two_aces_do_not_win_unless_they_were_the_last_dice():
    assert after("11", "2,5,5").outcome is None
    assert after("11", "2,0,0").outcome.winner == 0


def test_last_die_on_the_table():
    assert after("1", "1,1,0", "last-die-wins").outcome is None
    assert after("1 1", "1,1,0", "last-die-wins").outcome.winner == 1


def test_last_die_pays_and_nobody_wins():
    assert after("1 1", "1,1,0", "last-die-pays").outcome[:2] == (None, 1)


def test_narration_says_where_dice_go_and_who_is_one_ace_from_winning():
    session = played("12256", game="aces", start="5,5,5")
    told = "You roll 1 2 2 5 6. One ace to the centre. Two deuces left to B. One five right to C."
    assert story(session.history[-1].events, ["You", "B", "C"]) == told
    assert prompt(session.state, ["You", "B", "C"]) == "You need an ace to win!"


@given(st.integers(0), st.integers(3, 12), st.sampled_from([*ORDERS]), st.sampled_from([*ENDINGS]))
def test_every_game_ends_and_no_die_is_lost(seed, seats, order, ending):
    session = play_at_random(new_session("aces", seed, Rules(order, ending), seats=seats))
    assert session.state.outcome
    tables = [session.state, *(step.before for step in session.history)]
    assert {sum(table.dice) + table.centre for table in tables} == {5 * seats}
