"""Going from screen to screen."""

import asyncio

from game.app import home
from game.app.failure import CrashView, FailureView
from game.app.intents import Go
from tests.world import Tab


def test_a_game_that_is_left_stops_at_once_however_long_the_next_screen_takes(monkeypatch):
    async def slowly(app, address):
        await asyncio.sleep(5)
        return home.Home(app)

    monkeypatch.setattr(home, "open_screen", slowly)
    tab = Tab("?game=aces&players=computer,computer,computer")
    session = tab.session
    tab.send(Go(""), then_wait=6)
    assert (session.rolls, tab.location.current, tab.screen.__class__) == (0, "", home.HomeView)


def test_a_bad_address_is_named_and_back_leaves_it():
    tab = Tab("?game=aces")
    tab.send(Go("?page=nowhere"))
    assert tab.screen.message.startswith("Option “page”: “nowhere” is not known")
    tab.back()
    assert tab.screen.game == "aces"


def test_a_fault_in_opening_a_screen_is_owned_up_to(monkeypatch):
    tab = Tab("?game=aces")
    monkeypatch.setattr(home, "open_screen", None)
    tab.loop.call_soon(tab.app.send, Go(""))
    tab.run(asyncio.sleep(1))
    assert (type(tab.screen), type(tab.view.dialog)) == (FailureView, CrashView)


def test_an_option_edited_in_the_location_bar_is_obeyed():
    tab = Tab("?game=acey-deucey&rules=navy")
    tab.press("Roll")
    navy = tab.location.current
    tab.send(Go(navy.replace("navy", "european")))
    assert (tab.session.heading.rules, tab.session.rolls) == ("european", 0)
    tab.send(Go(navy.replace("navy", "zzz")))
    assert tab.screen.message.startswith("Option “rules”")
    tab.send(Go(navy + "&new=0"))
    assert tab.session.heading.rules == "navy" and tab.session.rolls
