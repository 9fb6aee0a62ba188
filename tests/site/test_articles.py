import re
from html import unescape

import pytest

from game.site.articles import fill
from game.site.sources import ASSETS
from tests.world import Tab


def article(game):
    return fill((ASSETS / "pages" / f"{game}.html").read_text("utf-8"))


@pytest.mark.parametrize("game", ["aces", "acey-deucey"])
def test_each_example_opens_the_exercise_that_its_poster_shows(game):
    addresses = re.findall(r'<iframe src="index.html(.*?)"', article(game))
    assert len(addresses) >= 2
    for address in addresses:
        tab = Tab(unescape(address))
        assert tab.screen.panel.lead == tab.app.address.ask
        assert tab.session.heading.start == tab.app.address.position


@pytest.mark.parametrize(
    "term", ["checker", "point", "pip", "home", "bar", "blot", "doubles", "shot", "wall", "Oscar"]
)
def test_a_term_is_explained_where_it_is_first_used(term):
    prose = re.sub(r"<(figure|h2)>.*?</\1>", "", article("acey-deucey"))
    assert re.search(rf"(<dfn>)?\b{term}s?\b", prose)[1]


def test_the_text_names_no_side_of_a_board_that_turns_with_the_screen():
    assert not re.search(r"\b(top|bottom) (left|right)\b", article("acey-deucey"))


def test_shots_count_a_bonus_whose_first_dice_other_checkers_play():
    cells = [*map(int, re.findall(r"<td>(\d+)</td>", article("acey-deucey")))]
    shots = dict(zip(cells[::2], cells[1::2], strict=True))
    # Backgammon's table, with the two 1-2s added wherever they did not already hit.
    usual = [11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3]
    assert shots == {away: n + 2 * (away > 3) for away, n in enumerate(usual, 1)}
