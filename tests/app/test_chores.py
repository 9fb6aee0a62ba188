"""A tap is answered before its chores are done, and none is lost if the frame never comes."""

import pytest

from game.app.intents import Go, OpenMenu
from game.app.outside import Hidden
from tests.app.tables import words
from tests.world import Tab

TABLE = "?game=acey-deucey&position=13,9/13,9&roll=6-5&players=A,B"


def rolled_with_no_frame():
    tab = Tab(TABLE)
    tab.display.after_frame = lambda work: None
    tab.press("Roll")
    return tab, tab.location.current


def saved(tab, address):
    return words(Tab(address, beside=tab))


def test_the_answer_to_a_tap_does_not_wait_for_the_save():
    tab, address = rolled_with_no_frame()
    assert (tab.screen.prompt, saved(tab, address)) == ("A’s move: play 6 and 5", "")


@pytest.mark.parametrize(
    "then",
    [
        lambda tab: tab.send(OpenMenu()),
        lambda tab: tab.send(Go("?page=history")),
        lambda tab: tab.loop.call_soon(tab.app.hear, Hidden()),
        lambda tab: tab.app.follow_location(),
    ],
    ids=["another tap", "a link", "the page is hidden", "Back"],
)
def test_whatever_happens_next_finishes_them(then):
    tab, address = rolled_with_no_frame()
    then(tab)
    tab.wait()
    assert saved(tab, address) == "6-5"


def test_a_job_that_is_stopped_while_it_waits_for_the_frame_never_starts():
    app, started = Tab().app, []

    async def work():
        started.append(True)

    app.chores.are_held = True
    app.jobs.start_once_shown("work", work)
    app.jobs.stop("work")
    app.chores.finish()
    app.platform.wait()
    assert started == []
