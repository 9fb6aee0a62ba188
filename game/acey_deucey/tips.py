"""The rules a line at a time, each for the moment when a newcomer first needs it."""

from collections.abc import Iterator

from game.acey_deucey.parts import ONE_TWO
from game.acey_deucey.position import BAR, OFF, START, WAIT
from game.acey_deucey.table import Table

TIPS = {
    "goal": "Follow the arrows: bring all 15 checkers on, round to your home, then off.",
    "enter": "Tap your ringed stack to bring a checker on. Each die is one move.",
    "blots": "Enter another, or move one on. Two on a point are safe; one alone can be hit.",
    "bar": "You were hit. A checker on the bar must enter before any other moves.",
    "doubles": "Doubles are four moves, not two.",
    "one-two": "The best roll: play it, then any doubles you like, then roll again.",
    "name": "Pick doubles that you can play four times, or you lose the extra roll.",
    "bear-off": "All home! A die now takes a checker off from the point of that number.",
    "done": "Tap Done if you are happy with that, or Undo to try something else.",
}


def topics(table: Table) -> Iterator[str]:
    """The tips that are true of the mover's situation, the most pressing first."""
    if not table.part and table.position == START:
        yield "goal"
    if table.phase == "name":
        yield "name"
    if table.phase == "done" and not table.lost:
        yield "done"
    if table.phase != "move" or not table.part:
        return
    moves = [option.move for option in table.options()]
    sources = {move.source for move in moves}
    applies = {
        "bar": BAR in sources,
        "enter": sources == {WAIT},
        "bear-off": any(move.target == OFF for move in moves),
        "one-two": table.part.dice == ONE_TWO,
        "doubles": table.part.kind == "roll" and len(table.part.dice) == 4,
        "blots": sources > {WAIT},
    }
    yield from filter(applies.__getitem__, applies)
