"""What a player may choose at the table, worked out so that a view decides no rule."""

from collections.abc import Iterator
from typing import NamedTuple

from game.acey_deucey.actions import Name
from game.acey_deucey.generator import SIDE, reach
from game.acey_deucey.moves import Move
from game.acey_deucey.position import Position, pips, remaining
from game.acey_deucey.table import Table

Route = tuple[Move, ...]


class Doubles(NamedTuple):
    """What naming one of the six doubles would bring."""

    face: int
    moves: int
    rolls_again: bool
    wins: bool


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
    """Under complements, the moves and the extra roll are the most that any play brings."""
    whole = 8 if table.rules.complements else 4
    for face in range(1, 7):
        named, _ = table.apply(Name(face))
        wins, moves = _can_win(named, set()), _most_moves(named, set())
        yield Doubles(face, moves, not wins and moves == whole, wins)


def _most_moves(table: Table, seen: set[Position]) -> int:
    assert table.part
    if table.lost or not table.rules.complements or table.part.kind == "complement":
        return len(table.owed)
    most = 0
    for move, result, _ in table.options():
        if result not in seen and most < len(table.owed) + 4:
            seen.add(result)
            most = max(most, 1 + _most_moves(table.apply(move)[0], seen))
    return most


def _can_win(table: Table, seen: set[Table]) -> bool:
    mover = table.position.mover
    moves = len(table.owed) + 4 * table.rules.complements
    if table.outcome or table in seen or remaining(mover) > moves or pips(mover) > 6 * moves:
        return bool(table.outcome)
    seen.add(table)
    return any(_can_win(table.apply(option.move)[0], seen) for option in table.options())


def wins_by_force(table: Table) -> bool:
    """Every way of playing the dice in hand bears off the last checker."""
    if remaining(table.position.mover) > len(table.owed):
        return False
    return not any(key & SIDE for key in reach(table.position, table.owed, table.rules).keys)


def forced_move(table: Table) -> Move | None:
    """The next move, if every way of playing the dice comes to the same thing."""
    if table.phase != "move" or len(reach(table.position, table.owed, table.rules).keys) > 1:
        return None
    return next(table.options()).move
