"""Hints, the tutor and the chance bar."""

from game.acey_deucey import Move, Name, Position, chances
from game.app.acey_deucey.controls import NameDoubles
from game.app.intents import OpenMenu
from game.text.coach import percent
from tests.app.tables import drag, table, words

SHOT = "20:2,19:2,9:3,8:3,6:5/22:2,20,4:6,3:6"


def blunder(tab):
    drag(tab, 8, 4)
    drag(tab, 9, 6)


def test_a_hint_never_hides_the_moves_that_done_would_commit():
    tab = table(SHOT, "4-3")
    blunder(tab)
    tab.press("Hint")
    assert (tab.screen.scene.table, tab.screen.scene.advice) == (tab.session.state, None)
    assert "another way" in tab.screen.remark.text
    tab.press("Take back")
    assert words(tab) == "4-3"
    assert any(move.hit for move in tab.screen.scene.advice.moves)
    tab.press("Play it")
    assert (tab.session.state.phase, tab.session.was_hinted(1)) == ("done", True)


def test_a_long_hint_is_followed_by_hand_a_move_at_a_time():
    tab = table("wait:15/wait:15", "1-2")
    tab.press("Hint")
    play = tab.screen.panel.plays[0]
    assert play.words.startswith("Enter") and "Name double" in play.words
    steps = []
    while tab.session.state.phase != "done":
        assert tab.screen.panel.plays == (play,)
        if tab.screen.choices:
            steps.append(Name(tab.screen.choices.advised))
            tab.send(NameDoubles(steps[-1].face))
        else:
            assert len(tab.screen.scene.advice.moves) <= 2
            steps.append(tab.screen.scene.advice.moves[0])
            drag(tab, *steps[-1][:2])
    assert [type(step) for step in steps] == [Move, Move, Name, Move, Move, Move, Move]
    assert tab.screen.remark.text == "That is the hint, played."


def test_a_hint_can_be_followed_in_another_order_or_stepped_through():
    tab = table("6,5,1/4,2", "6-5")
    tab.press("Hint")
    drag(tab, 5, 0)
    assert tab.screen.scene.advice.moves == (Move(6, 0),)
    tab.press("Step")
    assert words(tab) == "6-5 5/off 6/off"


def test_there_is_a_hint_while_naming_doubles():
    tab = table("6:4,2,1/3:2", "1-2")
    drag(tab, 2, 0)
    drag(tab, 1, 0)
    tab.press("Hint")
    assert tab.screen.choices.advised == 6


def test_the_tutor_shows_both_plays_and_takes_back_in_one_tap():
    tab = table(SHOT, "4-3", tutor=True)
    blunder(tab)
    tab.press("Done", then_wait=0.12)
    mine, better = tab.screen.panel.plays
    assert mine.heading.startswith("Yours gives away") and "8/4" in mine.notation
    assert better.heading == "Better" and "*" in better.notation
    tab.press("Keep mine", then_wait=0.5)  # The second half of a double tap on Done.
    assert tab.session.turns == 0
    tab.press("Take back")
    assert (words(tab), tab.screen.panel) == ("4-3", None)


def test_the_tutor_lets_a_play_be_kept_or_replaced_and_is_silent_on_a_good_one():
    for answer, is_hit in (("Keep mine", False), ("Play that", True)):
        tab = table(SHOT, "4-3", tutor=True)
        blunder(tab)
        tab.press("Done", answer)
        assert (("*" in words(tab)), tab.session.turns) == (is_hit, int(not is_hit))
    tab = table("6,5,1/4,2", "6-5", tutor=True)
    drag(tab, 6, 0)
    drag(tab, 5, 0)
    tab.press("Done")
    assert (tab.session.turns, tab.session.was_hinted(1)) == (1, False)


def test_the_chance_bar_shows_the_public_figure_and_keeps_still_during_a_turn():
    tab = table(SHOT, "4-3", chances=True)
    expected = f"Ann: {percent(chances(Position.parse(SHOT)).wins)} to win"
    blunder(tab)
    assert tab.screen.status.words == expected
    tab.press("Done")
    assert tab.screen.status.words != expected


def test_studying_before_the_roll_marks_that_roll_and_not_the_last():
    tab = table(SHOT, "4-3")
    blunder(tab)
    tab.press("Done")
    session = tab.session
    tab.send(OpenMenu())
    tab.press("Study this position")
    assert (session.heading.hinted, tab.app.address.page) == ((2,), "analyse")
