"""The positions that some dice can lead to, left packed until one is asked for."""

from collections.abc import Iterator

from game.acey_deucey.generator import position_of
from game.acey_deucey.position import Position
from game.acey_deucey.rules import Rules


class Results:
    """A list of positions. A scout in a hurry may read the generator's `keys` instead."""

    __slots__ = ("keys", "opponent", "rules", "start")

    def __init__(self, start: Position, keys: list[int], opponent: int, rules: Rules) -> None:
        self.start = start  # Of the whole turn, so that one scout rates all its parts.
        self.keys, self.opponent, self.rules = keys, opponent, rules

    def __getitem__(self, at: int) -> Position:
        return position_of(self.keys[at], self.opponent, self.rules)

    def __iter__(self) -> Iterator[Position]:
        return map(self.__getitem__, range(len(self.keys)))
