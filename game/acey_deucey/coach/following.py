"""How far a player has got with an advised play, in whatever order they made its moves."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.acey_deucey.actions import Name
from game.acey_deucey.bot.turns import Turn
from game.acey_deucey.moves import Move
from game.acey_deucey.table import Table

Actions = tuple[Move | Name, ...]


def still_to_play(rolled: Table, turn: Turn, now: Table) -> Actions | None:
    """What would finish `turn` from `now`, or None if the player has gone another way."""
    return _ways_through(rolled, turn).get(now)


@lru_cache(maxsize=4)
def _ways_through(rolled: Table, turn: Turn) -> dict[Table, Actions]:
    """Every table on the way to the turn's result, by any order of its actions."""
    found: dict[Table, Actions | None] = {}

    def visit(table: Table, left: Actions) -> Actions | None:
        if table not in found:
            choices = _next(table, left)
            ways = ((first, visit(table.apply(first)[0], rest)) for first, rest in choices)
            finished = [(first, *rest) for first, rest in ways if rest is not None]
            is_there = not left and table.position == turn.result
            found[table] = () if is_there else next(iter(finished), None)
        return found[table]

    visit(rolled, turn.actions)
    return {table: left for table, left in found.items() if left is not None}


def _next(table: Table, left: Actions) -> Iterator[tuple[Move | Name, Actions]]:
    """Whether a move hits depends on the order, so that is not compared."""
    legal: Sequence[object] = table.legal_actions()
    offered = {action[:2]: action for action in legal if isinstance(action, Move | Name)}
    for at, action in enumerate(left):
        if action[:2] in offered:
            yield offered.pop(action[:2]), left[:at] + left[at + 1 :]
