"""Why an action is refused, whatever the game."""

from typing import NamedTuple

from game.core.game import Roll
from game.core.values import distinct


@distinct
class GameOver(NamedTuple): ...


@distinct
class GameNotOver(NamedTuple): ...


@distinct
class OutOfTurn(NamedTuple):
    """A seat tried an action that only another could take."""

    seat: int


@distinct
class RollFirst(NamedTuple): ...


@distinct
class NoRollDue(NamedTuple): ...


@distinct
class DiceUnknown(NamedTuple):
    """The roll must come from outside: real dice, or a friend's share."""


@distinct
class WrongDice(NamedTuple):
    due: int
    roll: Roll


@distinct
class NotThoseDice(NamedTuple):
    due: Roll
    roll: Roll


@distinct
class NothingToUndo(NamedTuple): ...


@distinct
class OpeningUnsettled(NamedTuple): ...
