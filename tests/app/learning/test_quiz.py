from game.app.learning.goal import TryAgain
from tests.app.learning.learners import play, told
from tests.world import Tab

QUIZ = "?game=acey-deucey&mode=quiz&embed=1&"
BEAR_OFF = QUIZ + "position=6:2,5:2/6,5,4&roll=6-5"


def test_a_wrong_play_is_graded_and_the_better_one_explained():
    tab = Tab(BEAR_OFF + "&ask=<b>Two+off</b>,+or+one?")
    assert "&lt;b&gt;Two off&lt;/b&gt;, or one?" in told(tab)
    play(tab, "6/1 6/off")
    assert "that gives away" in told(tab)
    assert "The better play bears off more checkers: 2 against 1." in told(tab)
    assert [move.target for move in tab.screen.scene.advice.moves] == [0, 0]
    tab.press("Try again")
    play(tab, "5/off 6/off")
    assert "The best play. It bears off 2 checkers." in told(tab)


def test_any_play_as_good_as_the_best_passes():
    for words in ("6/off 2/1", "6/5 5/off"):  # Whatever is left goes with the next roll.
        tab = Tab(QUIZ + "position=6,2/6:5&roll=6-1")
        play(tab, words)
        assert tab.screen.panel.tone == "good"


def test_a_play_that_wins_is_graded_too():
    tab = Tab(QUIZ + "position=5,2/2,1:2&roll=6-2")
    play(tab, "5/off 2/off")
    assert "It wins the game." in told(tab)


def test_a_quiz_with_no_roll_keeps_its_dice_for_another_try():
    tab = Tab(QUIZ)
    first = tab.session.state.roll
    for _ in range(5):
        tab.send(TryAgain())
        assert tab.session.state.roll == first


def test_aces_has_nothing_to_grade():
    assert "Aces has no choices for a quiz to grade" in Tab("?game=aces&mode=quiz").markup
