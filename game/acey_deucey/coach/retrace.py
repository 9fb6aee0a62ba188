"""The way that a turn went, found again from the tables before and after it."""

from collections.abc import Iterator
from itertools import accumulate
from operator import ge

from game.acey_deucey.bot.lines import Line
from game.acey_deucey.generator import position_of, reach
from game.acey_deucey.parts import Part, following, is_one_two, rolled
from game.acey_deucey.position import WAIT, Position, counts
from game.acey_deucey.table import Table
from game.core.thinking import Thinking

Route = tuple[tuple[Part, Position], ...]
SLICE = 300  # Results looked at between two pauses.


def line_played(before: Table, after: Table) -> Thinking[Line]:
    """`before` has just been rolled for, and `after` has nothing left to play."""
    for route in _routes(before.position, rolled(before.roll), after):
        if route:
            return Line(after.position, after.rolls_again and bool(after.position.mover), route)
        yield
    raise ValueError(f"{before.roll} does not lead from {before.position} to {after.position}")


def _routes(start: Position, part: Part, after: Table) -> Iterator[Route | None]:
    """Each way from here to the table after the play, with a None now and then as a pause."""
    end, rules = after.position, after.rules
    keys, played = reach(start, part.dice, rules)
    if part == after.part:
        if any(position_of(key, start.opponent, rules) == end for key in keys):
            yield ((part, end),)
        return
    if played != part.dice:
        return
    onward = [then for then in following(part, rules) if _leads_to(then, after)]
    least = _behind(end.mover)
    for n, key in enumerate(keys):
        if n % SLICE == 0:
            yield None
        middle = position_of(key, start.opponent, rules)
        # Checkers never move back, and one that is hit stays hit.
        standing = map(ge, counts(middle.opponent)[:WAIT], counts(end.opponent))
        if all(map(ge, _behind(middle.mover), least)) and all(standing):
            for rest in _routes(middle, onward[0], after):
                yield rest and ((part, middle), *rest)


def _leads_to(part: Part, after: Table) -> bool:
    return part.kind == "complement" or part.dice[0] == face_named(after)


def face_named(table: Table) -> int:
    """The doubles named in this turn so far, or 0."""
    if not table.part or table.part.kind == "roll" or not is_one_two(table.roll):
        return 0
    return table.part.dice[0] if table.part.kind == "named" else 7 - table.part.dice[0]


def _behind(side: int) -> list[int]:
    """For each place, how many checkers are on it or further from home."""
    return list(accumulate(reversed(counts(side))))
