"""What every game promises the session."""

from random import Random

import pytest

from game.catalogue import GAMES
from game.core.errors import IllegalError
from tests.games import new_session


@pytest.mark.parametrize("game", GAMES)
def test_a_state_names_its_seat_and_its_actions_until_it_is_over(game):
    session, random = new_session(game, seed=1), Random(1)
    while not (state := session.state).outcome:
        actions = list(state.legal_actions())
        assert bool(actions) != bool(state.throw)
        action = random.choice(actions or [session.next_roll])
        with pytest.raises(IllegalError):
            session.play(action, (state.seat + 1) % len(session.names))
        events = session.play(action, state.seat)
        assert all(event.seat in (None, *range(len(session.names))) for event in events)
        assert state.apply(action)[0] == session.state
    assert events[-1] == state.outcome
    assert (state.throw, list(state.legal_actions())) == (None, [])
