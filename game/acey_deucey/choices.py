"""What a player may choose at the table, worked out so that a view decides no rule."""

from collections.abc import Iterator
from typing import NamedTuple

from game.acey_deucey.actions import Name
from game.acey_deucey.generator import reach
from game.acey_deucey.moves import Move
from game.acey_deucey.position import Position
from game.acey_deucey.table import Table

Route = tuple[Move, ...]


class Doubles(NamedTuple):
    """What naming one of the six doubles would bring."""

    face: int
    moves: int
    rolls_again: bool


def routes(table: Table, source: int) -> dict[int, list[Route]]:
    """Where one checker can go in this part, with each route there that hits differently."""
    found: dict[int, dict[Position, Route]] = {}
    ends: list[tuple[Table, Route]] = [(table, ())]
    for now, route in ends:  # The list grows as it is read: shorter routes come first.
        for move, result, left in now.options(route[-1].target if route else source):
            found.setdefault(move.target, {}).setdefault(result, (*route, move))
            if move.target:
                ends.append((now._replace(position=result, owed=left), (*route, move)))
    return {target: list(distinct.values()) for target, distinct in found.items()}


def doubles(table: Table) -> Iterator[Doubles]:
    """Under complements the extra roll counts as kept if some play of the doubles keeps it."""
    for face in range(1, 7):
        named, _ = table.apply(Name(face))
        yield Doubles(face, len(named.owed), _keeps_roll(named, set()))


def _keeps_roll(table: Table, seen: set[Position]) -> bool:
    assert table.part
    if not table.rolls_again or not table.rules.complements or table.part.kind == "complement":
        return table.rolls_again
    for move, result, _ in table.options():
        if result not in seen:
            seen.add(result)
            if _keeps_roll(table.apply(move)[0], seen):
                return True
    return table.phase == "over"


def forced_move(table: Table) -> Move | None:
    """The next move, if every way of playing the dice comes to the same thing."""
    if table.phase != "move" or len(reach(table.position, table.owed, table.rules).keys) > 1:
        return None
    return next(table.options()).move
