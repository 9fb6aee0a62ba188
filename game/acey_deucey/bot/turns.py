"""A line that the search chose, spelt out as moves and actions."""

from typing import NamedTuple

from game.acey_deucey.actions import Name
from game.acey_deucey.bot.lines import Line
from game.acey_deucey.moves import Move, moves_between, playable_dice
from game.acey_deucey.position import Position
from game.acey_deucey.rules import Rules


class Turn(NamedTuple):
    """All that is done with one roll. `result` is still seen from the mover's side."""

    actions: tuple[Move | Name, ...]
    result: Position
    rolls_again: bool

    @classmethod
    def of(cls, line: Line, start: Position, rules: Rules) -> "Turn":
        actions: list[Move | Name] = []
        for part, end in line.route:
            if part.kind == "named":
                actions.append(Name(part.dice[0]))
            actions += moves_between(start, end, playable_dice(start, part.dice, rules), rules)
            start = end
        return cls(tuple(actions), line.result, line.rolls_again)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(action for action in self.actions if isinstance(action, Move))

    @property
    def doubles(self) -> int | None:
        """The face named after a 1-2."""
        return next((action.face for action in self.actions if isinstance(action, Name)), None)

    def __str__(self) -> str:
        return " ".join(map(str, self.actions)) or "no move"
