"""What an exercise in Acey-Deucey may ask for. Each goal measures the turn that was played."""

from collections.abc import Sequence
from typing import NamedTuple

from game.acey_deucey.coach.reasons import longest_wall
from game.acey_deucey.coach.shots import shots
from game.acey_deucey.moves import Move
from game.acey_deucey.position import HOME, OFF, WAIT, Position, counts
from game.acey_deucey.table import Table
from game.core.values import distinct


class Attempt(NamedTuple):
    """The moves that were made, and the table after the last of them."""

    moves: Sequence[Move]
    table: Table

    @property
    def result(self) -> Position:
        return self.table.position


@distinct
class Land(NamedTuple):
    point: int
    wanted: int = 1

    def measure(self, attempt: Attempt) -> int:
        return counts(attempt.result.mover)[self.point]


@distinct
class BringHome(NamedTuple):
    wanted: int

    def measure(self, attempt: Attempt) -> int:
        return sum(move.target <= HOME < move.source for move in attempt.moves)


@distinct
class BearOff(NamedTuple):
    wanted: int

    def measure(self, attempt: Attempt) -> int:
        return sum(move.target == OFF for move in attempt.moves)


@distinct
class Hit(NamedTuple):
    point: int
    wanted: int = 1

    def measure(self, attempt: Attempt) -> int:
        return sum(move.hit and move.target == self.point for move in attempt.moves)


@distinct
class Wall(NamedTuple):
    wanted: int

    def measure(self, attempt: Attempt) -> int:
        return longest_wall(attempt.result)


@distinct
class KeepWaiting(NamedTuple):
    wanted: int = 1

    def measure(self, attempt: Attempt) -> int:
        return counts(attempt.result.mover)[WAIT]


@distinct
class LimitShots(NamedTuple):
    """Leave no more than so many of the opponent's 36 rolls that hit."""

    allowed: int

    def measure(self, attempt: Attempt) -> int:
        return shots(attempt.result, attempt.table.rules)


@distinct
class RollAgain(NamedTuple):
    """Keep the extra roll of a 1-2, which one unplayable die forfeits."""

    allowed: int = 0

    def measure(self, attempt: Attempt) -> int:
        return len(attempt.table.lost)


Goal = Land | BringHome | BearOff | Hit | Wall | KeepWaiting | LimitShots | RollAgain


class Finding(NamedTuple):
    goal: Goal
    measured: int

    @property
    def met(self) -> bool:
        if isinstance(self.goal, LimitShots | RollAgain):
            return self.measured <= self.goal.allowed
        return self.measured >= self.goal.wanted


def findings(goals: Sequence[Goal], attempt: Attempt) -> list[Finding]:
    return [Finding(goal, goal.measure(attempt)) for goal in goals]
