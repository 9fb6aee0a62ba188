import html
import re

import pytest

from game.app.intents import Edited
from game.app.play.table_view import TableView
from tests.world import Tab

COPY = "Copy the HTML"


def typed(tab, **fields):
    tab.send(*(Edited(name, value) for name, value in fields.items()))


def copied(tab):
    """The frame's attributes, with only the options of its address."""
    tab.press(COPY)
    attributes = dict(re.findall(r'(\w+)="([^"]*)"', tab.device.clipboard))
    return attributes | {"src": html.unescape(attributes["src"]).removeprefix(tab.location.site)}


@pytest.mark.parametrize(
    ("game", "mode"),
    [("aces", "turn"), ("aces", "game"), *(("acey-deucey", m) for m in ("turn", "quiz", "game"))],
)
def test_the_examples_on_show_make_an_embed_that_opens(game, mode):
    tab = Tab("?page=embed")
    typed(tab, game=game, mode=mode)
    position, roll = re.findall(r'placeholder="([^"]*)"', tab.markup)
    typed(tab, position=position, roll=roll)
    embed = Tab(copied(tab)["src"])
    assert isinstance(embed.screen, TableView)
    assert (embed.session.game.name, embed.session.heading.start) == (game, position)


def test_the_daily_puzzle_takes_none_of_the_position():
    tab = Tab("?page=embed")
    typed(tab, position="nonsense", mode="puzzle", theme="dark", width=" 400PX ")
    frame = copied(tab)
    assert (frame["src"], frame["width"]) == ("?page=puzzle&embed=1&theme=dark", "400")


def test_a_position_comes_from_the_analysis_board_and_goes_back_to_it():
    tab = Tab("?page=embed&game=acey-deucey&position=6,5/4&roll=6-5&rules=navy")
    assert tab.screen.board == "?page=analyse&position=6,5/4&roll=6-5&rules=navy&then=embed"
    typed(tab, mode="quiz", five_a_point="on", ask=' Is <b>"this"</b>  safe? ')
    assert copied(tab)["src"] == (
        "?game=acey-deucey&embed=1&mode=quiz&position=6,5/4&roll=6-5"
        "&rules=exact-bear-off,doubles-roll-again,five-a-point"
        "&ask=Is+%3Cb%3E%22this%22%3C/b%3E+safe%3F"
    )


def test_what_was_typed_outlasts_a_change_of_game_and_a_reload():
    tab = Tab("?page=embed&position=6,5/4")
    typed(tab, position="wait:16/1", ask="Why?", game="aces")
    typed(tab, position="1,2,3", ending="last-die-pays", ask="Who?", game="acey-deucey")
    again = Tab(tab.location.current, beside=tab)
    assert again.screen.draft.setting.position == "wait:16/1"
    typed(again, game="aces")
    assert copied(again)["src"].endswith("position=1,2,3&rules=by-hand,last-die-pays&ask=Who%3F")


@pytest.mark.parametrize(
    ("fields", "field", "cause"),
    [
        ({"position": "wait:16/1", "roll": "6-5"}, "position", "16 checkers"),
        ({"roll": "6-7"}, "roll", "not a roll"),
        ({"game": "aces", "roll": "6-5"}, "roll", "5 dice"),
        ({"mode": "quiz"}, "roll", "needs a roll"),
        ({"ask": "why" * 70}, "ask", "200"),
        ({"height": "150"}, "height", "from 300"),
    ],
)
def test_a_refused_value_is_named_at_its_field_and_nothing_is_copied(fields, field, cause):
    tab = Tab("?page=embed")
    tab.device.clipboard = "mine"
    typed(tab, **fields)
    tab.press(COPY)
    assert list(tab.screen.problems) == [field]
    assert cause in tab.screen.problems[field]
    assert tab.device.clipboard == "mine"
    assert "Copied" not in tab.markup and "<iframe" not in tab.markup


def test_a_long_question_gets_a_taller_frame_and_a_whole_game_asks_none():
    tab = Tab("?page=embed")
    typed(tab, ask="Which is the safest play?")
    assert copied(tab)["height"] == "300"
    typed(tab, ask="word " * 39)
    assert copied(tab)["height"] == "380"
    assert "380 pixels high" in tab.markup
    typed(tab, mode="game")
    assert (copied(tab)["height"], copied(tab)["src"]) == ("300", "?game=acey-deucey&embed=1")


def test_it_says_copied_only_when_it_was():
    tab = Tab("?page=embed")
    tab.press(COPY)
    assert tab.screen.remark.startswith("Copied")
    tab.device.can_copy = False
    tab.press(COPY)
    assert "would not copy" in tab.screen.remark
