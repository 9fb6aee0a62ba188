"""The home screen, set-up, the menu and the settings."""

import json
from pathlib import Path

import pytest

from game.app.intents import Edited, Go, OpenMenu
from game.app.set_up.aces import AddSeat, ChooseBadge, RemoveSeat, SwapPlayer
from game.app.settings import Settings
from game.art.emblems import COLOURS, EMBLEMS
from game.core.record import Seat
from game.text import set_up as words
from tests.world import Tab

ACES, BOARD = "?page=new&game=aces", "?page=new&game=acey-deucey"


@pytest.mark.parametrize("game", ["aces", "acey-deucey"])
def test_a_first_game_starts_in_two_taps_and_home_then_offers_to_continue_it(game):
    tab = Tab()
    assert f'href="?page=new&amp;game={game}"' in tab.markup
    tab.send(Go(f"?page=new&game={game}"))
    tab.press("Start", "Roll")
    started = tab.session.heading.id
    tab.send(Go(""))
    tab.send(Go(dict(tab.screen.unfinished)[game]))
    assert (tab.session.game.name, tab.session.heading.id) == (game, started)


def test_choices_are_played_and_remembered():
    tab = Tab(BOARD)
    choices = {"level-1": "expert", "name-0": " Ann ", "preset": "navy", "five_a_point": "on"}
    tab.send(*map(Edited, choices, choices.values()), Edited("target", "25"), Edited("real", "on"))
    tab.press("Start")
    record = tab.session.heading
    assert record.seats == (Seat("Ann"), Seat("Skipper", "expert"))
    assert record.rules == "exact-bear-off,doubles-roll-again,five-a-point"
    assert (record.match.target, record.dice.kind) == (25, "real")
    again = Tab(BOARD, beside=tab).screen
    assert (again.seats, str(again.rules), again.target) == (record.seats, record.rules, 25)


def test_choices_made_in_the_first_release_are_remembered():
    record = json.loads(Path("tests/formats/1/save.json").read_text(encoding="utf-8"))
    tab = Tab()
    tab.notes.write(f"set-up:{record['game']}", json.dumps(record | {"actions": ""}))
    tab.send(Go(f"?page=new&game={record['game']}"))
    assert [seat.level for seat in tab.screen.seats] == [seat["level"] for seat in record["seats"]]


@pytest.mark.parametrize("stored", ["", "[]", "{", '{"version": 99}'])
def test_damaged_choices_give_way_to_the_usual_ones(stored):
    tab = Tab()
    tab.notes.write("set-up:aces", stored)
    tab.send(Go(ACES))
    assert [seat.name for seat in tab.screen.seats] == ["You", "Bosun", "Cookie"]


@pytest.mark.parametrize(("name", "said"), [("x" * 41, "Player 2"), ("YOU", "YOU")])
def test_a_bad_name_is_refused_and_nothing_typed_is_lost(name, said):
    tab = Tab(ACES)
    tab.send(Edited("name-1", name))
    tab.press("Start")
    assert said in tab.view.problem
    assert (tab.screen.seats[1].name, tab.screen.refused) == (name, 1)


def test_three_to_twelve_seats_all_look_different():
    tab = Tab(ACES)
    tab.send(RemoveSeat(0), *[AddSeat()] * 10)
    seats = tab.screen.seats
    for part in ("name", "colour", "emblem"):
        assert len({getattr(seat, part) for seat in seats}) == len(seats) == 12
    assert (list(words.COLOURS), list(words.EMBLEMS)) == (list(COLOURS), list(EMBLEMS))


def test_a_name_typed_over_the_computers_is_a_persons():
    tab = Tab(ACES)
    tab.send(Edited("name-1", "Bob"), SwapPlayer(0), Edited("name-0", "Robot"))
    assert [bool(seat.level) for seat in tab.screen.seats] == [True, False, True]


def test_a_colour_and_an_emblem_go_with_a_name_to_any_seat():
    tab = Tab(ACES)
    tab.send(Edited("name-1", "Bob"), ChooseBadge(1))
    tab.send(Edited("colour", "red"), Edited("emblem", "moon"))
    assert [seat.colour for seat in tab.screen.seats] == ["sky", "red", "purple"]
    tab.press("Start")
    assert tab.screen.scene.seats[1].player == Seat("Bob", "", "red", "moon")
    tab.send(Go(ACES), Edited("name-1", "Cy"), Edited("name-2", "bob "))
    assert tab.screen.seats[2][2:4] == ("red", "moon")


def test_every_setting_has_a_control_and_is_kept():
    tab = Tab("?page=settings")
    assert all(f'name="{name}"' in tab.markup for name in Settings._fields)
    tab.send(Edited("text", "large"), Edited("odds", ""), Edited("tutor", "on"))
    assert Tab(beside=tab).view.settings == Settings(text="large", odds=False, tutor=True)


def test_the_menu_mutes_and_opens_the_settings_over_the_game():
    tab = Tab("?game=aces")
    tab.send(OpenMenu())
    tab.press("Mute")
    assert (tab.view.settings.sound, tab.view.dialog) == (False, None)
    tab.send(OpenMenu())
    tab.press("Settings")
    tab.send(Edited("theme", "dark"))
    assert (tab.view.settings.theme, tab.screen.game) == ("dark", "aces")
