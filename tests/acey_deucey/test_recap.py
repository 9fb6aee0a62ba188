import pytest

from game.acey_deucey.recap import dice_on_show, last_played, last_roll, made_of
from game.acey_deucey.tips import topics
from game.text.acey_deucey.narration import brief
from game.text.acey_deucey.tips import TIPS
from tests.games import played

START = "wait:15/wait:15"
BONUS = "1-2 wait/24 wait/23 (6-6) wait/19(4) done 5-3 wait/20 20/17 done"


def test_the_last_turn_takes_in_the_extra_roll_and_waits_for_the_next_to_move():
    session = played(f"{BONUS} 4-1", start=START)
    turn = last_played(session, len(session.history))
    assert (turn.before.seat, str(turn.before.position)) == (0, START)
    assert brief(turn.actions) == "1-2: wait/24 wait/23 (6-6) wait/19(4) 5-3: wait/20 20/17"
    assert brief(turn.moves[-1:], opposite=True) == "5→8"
    assert brief(made_of(session, 1)) == "wait/24 wait/23 (6-6) wait/19(4)"
    assert last_roll(session) == len(session.history)


def test_a_blocked_roll_is_told_as_no_move():
    session = played("6-6", start="bar/6:2")
    assert brief(last_played(session, 1).actions) == "6-6: no move"
    assert brief([]) == "no move"


def test_dice_are_shown_as_spent_live_or_lost():
    session = played("6-6 wait/19", start="wait/18:2")
    states = [die.state for die in dice_on_show(session, 2)]
    assert states[::-1] == ["spent", "live", "lost", "lost"]


@pytest.mark.parametrize(
    ("start", "words", "expected"),
    [
        (START, "", ["goal"]),
        (START, "2-1", ["enter", "one-two"]),
        (START, "2-1 wait/22", []),
        ("10,1:14/wait:11,17:2,18:2", "1-2", []),
        ("1:2/wait", "1-2", ["bear-off"]),
        (START, "3-3 wait/22", ["doubles", "blots"]),
        (START, "4-3 wait/18", ["done"]),
        ("wait:3,bar/5", "4-3", ["bar"]),
        ("bar/6:2", "6-6", []),
        ("6,4/3", "4-3", ["bear-off"]),
        ("7,4/3", "4-3", []),
    ],
)
def test_a_tip_is_given_only_where_it_is_true(start, words, expected):
    assert list(topics(played(words, start=start).state)) == expected
    assert set(expected) <= set(TIPS)
