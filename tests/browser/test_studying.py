from playwright.sync_api import expect

from game.core.link import write_link
from tests.games import new_session, play_at_random, played

SHOT = "20:2,19:2,9:3,8:3,6:5/22:2,20,4:6,3:6"
GAME = "4-3 8/4 9/6 done 6-5 20/14 14/9 done 1-2 20/19 20/18 (1-1) 19/18 19/18 19/18 9/8 done"


def test_a_position_is_set_up_analysed_and_rolled_out(visit):
    player = visit("?page=analyse", has_touch=True)
    page = player.page
    player.press("Clear")
    player.use("#place-6", "touch")
    player.use("#place-4", "mouse")
    player.drag(4, 5)
    page.get_by_label("Adds dark").check()
    page.focus("#place-21")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Position")).to_have_value("6,5/4:2")
    assert (player.misfits(), player.violations()) == ({}, [])
    page.get_by_label("Position").fill("6,5,2/4:2,1")
    player.press("Analyse")
    player.sees("#panel", "Looking one roll ahead")
    assert (player.misfits(), player.violations()) == ({}, [])
    player.settle()
    page.get_by_role("button", name="4-2 ").click()
    player.sees("#panel", "There are 4 plays")
    player.drag(5, 1)
    player.drag(6, 4)
    player.sees("#prompt", "gives away")
    player.press("Roll out")
    player.sees("#panel", "Best in the rollout")
    expect(player.button("Roll out")).to_be_visible()
    assert (player.misfits(), player.violations()) == ({}, [])


def test_a_review_is_read_and_returned_to(visit):
    player = visit(write_link(played(GAME, start=SHOT).shared))
    player.press("Turns")
    player.sees("#panel", "Blunder")
    assert (player.misfits(), player.violations()) == ({}, [])
    player.page.locator("#turns button").first.click()
    player.sees("#entry", "The better play hits")
    assert (player.misfits(), player.violations()) == ({}, [])
    player.page.wait_for_url("**/?at=1#*")
    player.press("Study this position")
    player.sees("#panel", "Played")
    player.page.go_back()
    player.sees("#entry", "The better play hits")

    aces = write_link(play_at_random(new_session("aces", seed=1)).shared)
    player.page.evaluate("link => { location.hash = link }", aces)
    player.sees("#title", "Replay")
    assert (player.misfits(), player.violations()) == ({}, [])
