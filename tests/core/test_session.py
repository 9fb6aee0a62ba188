from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalogue import GAMES, replay
from game.core.errors import IllegalError
from game.core.game import Roll
from game.core.outcome import Outcome
from game.core.record import Match
from tests.games import new_session, play_at_random, played, random_action


@given(st.sampled_from([*GAMES]), st.integers(0), st.integers(0, 600))
def test_a_record_replays_to_the_same_state_and_dice(game, seed, length):
    session = play_at_random(new_session(game, seed), seed, length)
    again = replay(session.record)
    assert (again.state, again.next_roll, again.record) == (
        session.state,
        session.next_roll,
        session.record,
    )


@given(st.integers(0))
def test_undo_restores_the_state_and_the_record(seed):
    session, random = new_session(seed=seed), Random(seed)
    for _ in range(80):
        before, action = (session.state, session.record), random_action(session, random)
        session.play(action)
        if session.can_undo:
            session.undo()
            assert (session.state, session.record) == before
            session.play(action)


def test_undo_goes_back_through_the_naming_of_doubles_but_not_the_roll():
    session = played("1-2 wait/22 (6-6) wait/19(4)", start="wait:15/wait:15")
    while session.can_undo:
        session.undo()
    assert session.record.actions == ("1-2",)


def test_done_is_final():
    with pytest.raises(IllegalError, match="nothing to undo"):
        played("6-5 wait/14 done", start="wait:15/wait:15").undo()


def test_a_roll_that_the_secret_does_not_give_is_refused():
    session = new_session(seed=1)
    with pytest.raises(IllegalError, match="dice give"):
        session.play(Roll((session.next_roll.faces[0] % 6 + 1,)))


def test_the_secret_is_shared_only_once_the_game_is_over():
    session = play_at_random(new_session("aces", 1), most=5)
    assert not session.shared.dice.secret
    assert play_at_random(session).shared.dice.secret


def test_a_branch_is_a_practice_game_with_a_new_secret():
    session = play_at_random(new_session(seed=1))
    branch = session.branch(40)
    assert branch.state == session.state_at(40)
    assert branch.heading.dice.secret not in ("", session.heading.dice.secret)
    assert replay(play_at_random(branch).record).heading.labels == ["practice"]


def test_a_match_adds_up_points_or_losses():
    match = Match(10).after(Outcome(1, 0, 7, ""), 2)
    assert (match.score, match.is_won) == ((0, 7), False)
    assert match.after(Outcome(1, 0, 3, ""), 2).is_won
    assert Match().after(Outcome(None, 2, 1, ""), 3).score == (0, 0, 1)
