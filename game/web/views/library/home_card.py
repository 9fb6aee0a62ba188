from game.app.library.home_card import HomeGamesView, Line
from game.app.library.service import HISTORY
from game.art import controls
from game.art.icons import icon
from game.art.markup import Markup
from game.text.library import games as text

ICONS = {"aces": "dice", "acey-deucey": "board"}


def render(view: HomeGamesView) -> Markup:
    more = [controls.entry(text.more_in_history(view.more), href=HISTORY)] if view.more else []
    rows = controls.rows((*map(_entry, view.lines), *more))
    return controls.card(text.IN_PROGRESS, rows, symbol="play")


def _entry(line: Line) -> Markup:
    status = controls.chip(line.status, "good" if line.is_own_turn else "plain")
    return controls.entry(line.title, line.detail, line.href, icon(ICONS[line.game]), status)
