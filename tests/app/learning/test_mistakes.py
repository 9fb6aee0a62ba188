from game.acey_deucey import best_turn
from game.app.address import Address
from game.app.library.service import open_library
from game.app.new_game import session_for
from tests.app.learning.learners import finish, play, told
from tests.world import Tab

# The player twice moves within home instead of bearing off, and so does the computer, once.
GAME = "?game=acey-deucey&position=6:2,5:2,4:2/6:2,5:2,4:2&roll=6-5,6-5,6-4"
WORDS = "6-5 6/1 6/off done 6-5 6/1 6/off done 6-4 5/1 5/off done p1-resigns"


def after_a_game(words):
    tab = Tab("?page=lessons")
    session = session_for(Address.parse(GAME))
    for word in words.split():
        session.say(word)
    tab.run(tab.app.service(open_library).add(session))
    return Tab("?page=mistakes", beside=tab)


def solve(tab):
    table = tab.session.state
    finish(tab, best_turn(table.position, table.roll).actions)
    assert tab.screen.panel.lead == "Solved!"


def test_each_mistake_comes_round_until_it_is_solved():
    tab = after_a_game(WORDS)
    assert "2 mistakes left" in told(tab)
    assert "You went wrong here against Bosun." in told(tab)
    first = tab.session.heading.start
    play(tab, {"6-5": "6/1 6/off", "6-4": "5/1 5/off"}[tab.session.heading.dice.script[0]])
    tab.press("Answer", "Next")
    assert tab.session.heading.start != first
    solve(tab)
    assert Tab("?page=mistakes", beside=tab).session.heading.start == first
    tab.press("Next")
    assert tab.session.heading.start == first
    solve(tab)
    tab.press("Next")
    assert "Nothing is left to put right in your one finished game." in tab.markup


def test_a_game_in_progress_is_not_given_away():
    assert "No games to learn from yet" in after_a_game("6-5 6/1 6/off done").markup
