"""What a player can do besides moving a checker, and the events that actions bring about."""

from typing import NamedTuple

from game.acey_deucey.moves import Move
from game.acey_deucey.parts import Part
from game.core.values import distinct


@distinct
class Name(NamedTuple):
    face: int

    @property
    def word(self) -> str:
        return f"({self.face}-{self.face})"

    def __str__(self) -> str:
        return self.word


@distinct
class Done(NamedTuple):
    @property
    def word(self) -> str:
        return "done"

    def __str__(self) -> str:
        return self.word


@distinct
class Resign(NamedTuple):
    seat: int

    @property
    def word(self) -> str:
        return f"p{self.seat + 1}-resigns"

    def __str__(self) -> str:
        return self.word


@distinct
class Opened(NamedTuple):
    seat: int | None  # The starter, or None for a tie.


@distinct
class Moved(NamedTuple):
    seat: int
    move: Move


@distinct
class Began(NamedTuple):
    """Named doubles, or a complement, came into play."""

    seat: int
    part: Part


@distinct
class Blocked(NamedTuple):
    seat: int
    dice: tuple[int, ...]


@distinct
class RollsAgain(NamedTuple):
    seat: int
