"""Tapping in real dice, and putting a mistyped roll right."""

import pytest

from game.app.acey_deucey.controls import AskToResign
from game.app.intents import Key
from game.app.library.saved_game import start
from game.app.play.real_dice import EraseFace, TapFace
from game.app.question import Agree
from game.catalogue import replay
from game.core.dice import REAL_DICE
from game.core.record import Record, Seat
from tests.app.tables import drag, words
from tests.world import Tab


def with_real_dice(game, position, *seats):
    tab = Tab(settings={"speed": "off"})
    tab.loop.call_soon(start, tab.app, replay(Record(game, seats, REAL_DICE, start=position)))
    tab.wait(1)
    return tab


def tap_in(tab, *faces):
    tab.send(*map(TapFace, faces))
    tab.press("Roll")


def test_the_page_says_whose_dice_it_waits_for_and_shows_those_tapped():
    tab = with_real_dice("acey-deucey", "wait/wait", Seat("Bosun", "casual"), Seat("You"))
    assert tab.screen.prompt == "Roll 2 dice for Bosun and tap them in"
    tab.send(TapFace(6))
    tab.press("Roll")
    assert (tab.screen.overlay, tab.screen.remark.text) == (((6,), 2), "Tap in all 2 dice first.")
    tap_in(tab, 5)
    assert (tab.session.turns, tab.screen.prompt) == (1, "Roll 2 dice and tap them in")


@pytest.mark.parametrize(
    ("game", "position", "seats"),
    [
        ("acey-deucey", "wait/wait", (Seat("Bosun", "casual"), Seat("You"))),
        ("acey-deucey", "6/wait", (Seat("Bosun", "casual"), Seat("You"))),
        ("aces", "2,1,1", (Seat("A"), Seat("B"), Seat("C"))),
    ],
)
def test_a_mistyped_roll_is_put_right_whatever_it_led_to(game, position, seats):
    tab = with_real_dice(game, position, *seats)
    tap_in(tab, 3, 6)
    tab.press("Fix roll", "Fix roll")
    assert (words(tab), tab.screen.overlay.faces) == ("", (3, 6))
    tab.send(EraseFace())
    tap_in(tab, 2)
    assert words(tab).startswith("3-2")
    assert words(Tab(tab.location.current, beside=tab)).startswith("3-2")


def test_fixing_a_roll_cannot_undo_a_resignation():
    tab = with_real_dice("acey-deucey", "13,9/13,9", Seat("Ann"), Seat("Bob"))
    tap_in(tab, 6, 5)
    tab.send(AskToResign(), Agree())
    tab.press("Fix roll")
    assert (tab.screen.is_over, tab.button("Fix roll").enabled) == (True, False)


def test_a_figure_names_the_doubles_when_no_roll_is_due():
    tab = with_real_dice("acey-deucey", "24/13", Seat("Ann"), Seat("Bob"))
    tab.send(Key("1"), Key("2"), Key("r"))
    drag(tab, 24, 21)
    tab.send(Key("5"))
    assert words(tab).endswith("(5-5)")
