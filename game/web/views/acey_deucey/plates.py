"""The two players above the board: for each a face, then a name with pips and score."""

from functools import cache, lru_cache

from game.acey_deucey.position import BAR, OFF, WAIT, every_count, pips
from game.app.acey_deucey.board import BoardView
from game.art.markup import Markup, tag
from game.art.pieces import SIDES
from game.text.acey_deucey import controls as text
from game.text.characters import CHARACTERS
from game.text.names import shortened
from game.web.views.scene import Layout


def name_width(layout: Layout) -> float:
    """In ems. The plates stand side by side, except in a tall column beside the board."""
    if layout.upright:
        return layout.width / 44 / layout.text_scale
    return (14 if layout.height > 500 else 6) / layout.text_scale


def plates(view: BoardView, name_width: float) -> list[Markup]:
    table, rows = view.table, list[Markup]()
    names = shortened(tuple(seat.name for seat in view.seats), name_width)
    for seat in (view.near, 1 - view.near):
        level, has_turn = view.seats[seat].level, seat == table.seat and not table.outcome
        score = view.score[seat] if view.score else None
        rows += _face(seat, level), _plate(names[seat], level, has_turn, table.sides[seat], score)
    return rows


@cache
def _face(seat: int, level: str) -> Markup:
    if not level:
        return tag(f"i.checker.{SIDES[seat]}")
    from game.art.portraits import portrait

    return tag(f"i.checker.{SIDES[seat]}", portrait(level))


@lru_cache(maxsize=8)
def _plate(name: str, level: str, has_turn: bool, side: int, score: int | None) -> Markup:
    held = every_count(side)
    facts = tag("span", text.pips(pips(side))), level and tag("span", CHARACTERS[level].level)
    return tag(
        "div.player" + ".turn" * has_turn,
        tag("p", tag("bdi", name), tag("small", facts)),
        None if score is None else tag("b", score, role="img", aria_label=text.score(score)),
        tag("span.unseen", text.trays(held[WAIT], held[BAR], held[OFF])),
    )
