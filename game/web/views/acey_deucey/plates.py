"""The two players' names, pips and scores, above the board."""

from functools import lru_cache

from game.acey_deucey.position import BAR, OFF, WAIT, every_count, pips
from game.app.acey_deucey.board import BoardView
from game.art.markup import Markup, tag
from game.art.pieces import SIDES
from game.core.record import Seat
from game.text.acey_deucey import controls as text
from game.text.characters import CHARACTERS

LONG_NAME = 14


def plates(view: BoardView) -> list[Markup]:
    table = view.table
    return [
        _plate(
            view.seats[seat],
            SIDES[seat],
            seat == table.seat and not table.outcome,
            table.sides[seat],
            view.score[seat] if view.score else None,
        )
        for seat in (view.near, 1 - view.near)
    ]


@lru_cache(maxsize=8)
def _plate(seat: Seat, colour: str, has_turn: bool, side: int, score: int | None) -> Markup:
    held, facts = every_count(side), [text.pips(pips(side))]
    if seat.level:
        facts.append(CHARACTERS[seat.level].level)
    return tag(
        f"div.player.{colour}" + ".turn" * has_turn,
        tag("i"),
        tag(
            "p",
            tag("bdi.long" if len(seat.name) > LONG_NAME else "bdi", seat.name),
            tag("small", (tag("span", fact) for fact in facts)),
        ),
        None if score is None else tag("b", score, role="img", aria_label=text.score(score)),
        tag("span.unseen", text.trays(held[WAIT], held[BAR], held[OFF])),
    )
