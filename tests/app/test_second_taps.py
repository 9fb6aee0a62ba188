"""A second tap never does something that was not meant, and quick taps that are meant count."""

from game.app.acey_deucey.controls import NameDoubles
from game.app.intents import Key, OpenRules
from tests.app.tables import drag, table, words
from tests.world import Tab


def tap_twice(tab):
    for _ in range(2):
        tab.send(tab.screen.primary.intent, then_wait=0.12)


def test_two_taps_on_done_do_not_roll_the_next_persons_dice():
    tab = table("13,9/13,9", "6-5")
    drag(tab, 13, 2)
    tap_twice(tab)
    assert (words(tab), tab.screen.is_settling) == ("6-5 13/7 7/2 done", True)
    tab.wait(0.3)
    assert not tab.screen.is_settling
    tab.press("Roll")
    assert tab.session.rolls == 2


def test_two_presses_of_the_key_are_guarded_too():
    tab = table("13,9/13,9", "6-5")
    drag(tab, 13, 2)
    tab.send(Key("r"), Key("r"), then_wait=0.12)
    assert tab.session.rolls == 1


def test_two_taps_on_roll_do_not_skip_past_a_blocked_turn():
    tab = Tab("?game=acey-deucey&position=bar/6:2&roll=6-6&players=A,B")
    tap_twice(tab)
    assert words(tab) == "6-6"


def test_two_taps_on_a_turns_last_roll_in_aces_leave_the_next_person_theirs():
    tab = Tab("?game=aces&position=2,2,2&roll=3-4&players=A,B,C", settings={"speed": "off"})
    tap_twice(tab)
    assert tab.session.rolls == 1


def test_quick_taps_within_one_turn_all_count():
    tab = Tab("?game=aces&position=3,2,2&roll=134,23,3&players=A,B,C", settings={"speed": "off"})
    tap_twice(tab)
    assert tab.session.rolls == 2

    tab = Tab("?game=acey-deucey&position=24,9/13&roll=1-2&players=A,B")
    tab.press("Roll", then_wait=0.01)
    drag(tab, 24, 21, then_wait=0.01)
    tab.send(NameDoubles(1), then_wait=0.01)
    drag(tab, 21, 17, then_wait=0.01)
    tap_twice(tab)
    assert (tab.session.rolls, tab.session.state.seat) == (2, 0)


def test_two_taps_on_done_do_not_wipe_a_single_turn():
    tab = table("13,9/13,9", "6-5", more="&mode=turn&embed=1")
    drag(tab, 13, 2)
    tap_twice(tab)
    assert (tab.screen.is_over, tab.screen.prompt) == (True, "That was one turn")
    tab.wait(0.5)
    tab.press("Play another turn")
    assert words(tab) == ""


def test_the_buttons_keep_their_places_through_a_bonus():
    tab = table("23,1:14/wait:13,14:2", "1-2")
    rows = set()
    for step in (lambda: drag(tab, 23, 20), lambda: tab.send(NameDoubles(3)), lambda: None):
        rows.add(tuple(button.label for button in (*tab.screen.tools, tab.screen.primary)))
        step()
    assert rows == {("Undo", "Hint", "Done")}
    tab.press(*["Undo"] * 6, then_wait=0.1)
    assert words(tab) == "1-2"


def test_a_tap_that_changes_the_whole_page_shields_it_for_a_moment():
    tab = table("13,9/13,9", "6-5")
    tab.send(OpenRules(), then_wait=0.12)
    assert tab.view.is_settling
    tab.wait(0.3)
    assert not tab.view.is_settling


def test_drumming_on_roll_stops_at_the_result():
    tab = Tab("?game=aces&seed=1", settings={"speed": "off"})
    for _ in range(400):
        tab.send(tab.screen.primary.intent, then_wait=0.2)
    assert (tab.screen.is_over, tab.session.heading.match.game) == (True, 1)
