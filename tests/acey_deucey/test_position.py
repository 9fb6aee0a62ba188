from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.acey_deucey import Position
from game.acey_deucey.position import pips
from tests.games import random_position


@given(st.integers())
def test_notation_round_trips(seed):
    position = random_position(Random(seed))
    assert Position.parse(str(position)) == position


def test_it_is_written_wait_then_bar_then_downwards():
    assert str(Position.parse("1:1, 24,BAR, Wait : 2\r\n/ 3")) == "wait:2,bar,24,1/3"


def test_a_waiting_or_hit_checker_has_25_pips_to_go():
    assert pips(Position.parse("wait,bar,3/1").mover) == 53


def test_the_outcome_names_the_winner_and_the_points():
    won = Position.parse("/wait:4,bar,9:3")
    assert (won.outcome.winner, won.outcome.points) == (0, 8)
    assert won.swapped().outcome.winner == 1
    assert Position.parse("1/1").outcome is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("wait:15", "one /"),
        ("1/2/3", "one /"),
        ("25/1", "“25” on the mover's side"),
        ("1/off:3", "not listed are off"),
        ("1,,2/1", "not a place"),
        ("٣/1", "not a place"),
        ("wait:16/1", "16 checkers"),
        ("1/2:8,3:8", "opponent has 16"),
        ("3:0/1", "count of zero"),
        ("20/5", "both sides are on"),
        ("/", "both sides have borne off"),
        ("1," * 400 + "/1", "at most 500"),
    ],
)
def test_bad_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Position.parse(text)
