"""The moments at which a newcomer first needs each rule."""

from collections.abc import Iterator

from game.acey_deucey.choices import wins_by_force
from game.acey_deucey.parts import ONE_TWO
from game.acey_deucey.position import BAR, OFF, START, WAIT
from game.acey_deucey.table import Table


def topics(table: Table) -> Iterator[str]:
    """The tips that are true of the mover's situation, the most pressing first."""
    if not table.part and table.position == START:
        yield "goal"
    if table.phase == "done" and not table.lost:
        yield "done"
    if table.phase != "move" or not table.part:
        return
    moves = [option.move for option in table.options()]
    sources = {move.source for move in moves}
    goes_on = not table.lost and not wins_by_force(table)
    applies = {
        "bar": BAR in sources,
        "enter": sources == {WAIT},
        "bear-off": any(move.target == OFF for move in moves),
        "one-two": table.part.dice == ONE_TWO and goes_on,
        "doubles": table.part.kind == "roll" and len(table.part.dice) == 4 and goes_on,
        "blots": sources > {WAIT},
    }
    yield from filter(applies.__getitem__, applies)
