"""Nothing is committed that the player did not choose and see."""

from game.app.acey_deucey.board import TapPlace
from game.app.intents import CloseDialog, OpenMenu
from game.app.question import Agree
from tests.app.tables import drag, table, words
from tests.world import Tab

CONTACT = "13,6:5,5:5,4:4/14,3:3,2:3,1:3"


def test_breaking_contact_leaves_done_to_the_player():
    tab = table(CONTACT, "5-2", auto_race=True, auto_forced=True)
    drag(tab, 13, 8)
    tab.wait(5)
    assert words(tab) == "5-2 13/8"
    drag(tab, 8, 6)
    tab.wait(5)
    assert tab.session.state.phase == "done"
    tab.press("Done")
    tab.wait(120)
    assert tab.session.state.outcome.reason == "borne off"


def test_forced_rolls_and_moves_play_themselves_but_not_again_after_undo():
    tab = table("24/24:2,23", "6-5,6-5", auto_roll=True, auto_forced=True)
    tab.wait(5)
    assert words(tab) == "6-5 24/18 18/13 done 6-5"

    tab = table("24,20/24:2,23", "6-6", auto_forced=True)
    drag(tab, 24, 6, then_wait=0.01)
    tab.press("Undo")
    before = words(tab)
    tab.wait(5)
    assert words(tab) == before


def test_play_waits_behind_a_dialog_so_resigning_costs_what_it_said():
    tab = Tab("?game=acey-deucey&position=6:15/6:15", settings={"auto_race": True})
    tab.send(OpenMenu(), then_wait=0.01)
    tab.press("Resign", then_wait=60)
    assert (tab.view.dialog.yes, words(tab)) == ("Resign for 15 points", "")
    tab.send(CloseDialog(), then_wait=60)
    assert tab.session.state.outcome.reason == "borne off"


def test_a_person_resigns_for_themselves_during_the_computers_turn():
    tab = Tab("?game=acey-deucey&position=18,17/6:5&players=computer,You")
    tab.send(OpenMenu(), then_wait=0.01)
    tab.press("Resign")
    tab.send(Agree())
    assert (words(tab), tab.session.state.outcome.points) == ("p2-resigns", 5)
    assert "You resign" in tab.screen.overlay.story


def test_with_a_checker_in_hand_a_tap_on_another_only_picks_that_one_up():
    tab = table("20,6,1/wait", "6-5")
    tab.send(TapPlace(20))
    tab.send(TapPlace(6))
    assert (words(tab), tab.screen.scene.chosen) == ("6-5", 6)


def test_where_two_routes_differ_by_a_hit_the_player_chooses():
    tab = table("13,1:14/wait:14,18", "6-3")
    drag(tab, 13, 4)
    assert words(tab) == "6-3"
    tab.press("Hit on 7")
    assert str(tab.session.state.position) == "4,1:14/wait:14,bar"
