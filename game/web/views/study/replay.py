from functools import lru_cache

from game.app.study.replay import LISTED, GoTo, ListView, Row, StopView
from game.art.controls import actions, segments, told
from game.art.markup import Markup, join, tag
from game.text import study as text
from game.web import views
from game.web.views.buttons import button, sending
from game.web.views.study.plays import unbroken
from game.web.views.study.scrolling import scrolling

FILTERS = {"all": text.EVERY_TURN, "mistakes": text.MISTAKES}


def render(view: ListView | StopView) -> Markup:
    buttons = actions(map(button, view.buttons))
    if isinstance(view, StopView):
        return join(tag("div.detail", views.render(view.detail)), buttons)
    chosen = "mistakes" if view.only_mistakes else "all"
    return scrolling(
        "turns",
        tag("div.stack", views.render(view.summary)),
        None if view.only_mistakes is None else segments(text.LISTED, "listed", FILTERS, chosen),
        view.earlier and button(view.earlier),
        tag("ol.rows.turns", map(_row, view.rows), id="turns"),
        tag("p", text.NO_MISTAKES) if view.only_mistakes and not view.rows else None,
        view.later and button(view.later),
        buttons,
    )


@lru_cache(maxsize=2 * LISTED)
def _row(row: Row) -> Markup:
    play, mark, tone = row.line
    content = (
        tag("small", row.stop),
        told(tag("bdi", row.name), unbroken(play)),
        mark and tag(f"span.chip.{tone or 'plain'}", mark),
    )
    return tag("li", sending(GoTo(row.stop), "", content, aria_current=row.is_current and "step"))
