"""Why something that a player tried is not legal. Points are in the mover's own numbers."""

from collections.abc import Iterator
from typing import NamedTuple

from game.acey_deucey.generator import POINT_LIMIT
from game.acey_deucey.moves import can_finish, single_moves
from game.acey_deucey.position import (
    BAR,
    HOME,
    OFF,
    PLACES,
    POINTS,
    WAIT,
    Position,
    counts,
    facing,
    rearmost,
)
from game.acey_deucey.rules import Rules
from game.core.values import distinct


@distinct
class DiceToPlay(NamedTuple):
    dice: tuple[int, ...]


@distinct
class NameFirst(NamedTuple): ...


@distinct
class AllPlayed(NamedTuple): ...


@distinct
class NoChecker(NamedTuple): ...


@distinct
class BarFirst(NamedTuple):
    another: bool = False  # The checker in hand came from the bar too.


@distinct
class WaitingFirst(NamedTuple): ...


@distinct
class Backwards(NamedTuple): ...


@distinct
class OutOfReach(NamedTuple):
    distance: int
    dice: tuple[int, ...]


@distinct
class Closed(NamedTuple):
    point: int
    on_the_way: bool = False


@distinct
class Full(NamedTuple):
    point: int
    on_the_way: bool = False


@distinct
class NotAllHome(NamedTuple): ...


@distinct
class NeedsExact(NamedTuple):
    point: int


@distinct
class HigherFirst(NamedTuple):
    point: int


@distinct
class LargerDie(NamedTuple):
    die: int


@distinct
class StrandsDie(NamedTuple):
    die: int


@distinct
class MustHitOnTheWay(NamedTuple):
    """The last checker can use both dice by hitting, so it may not leave with one."""


Obstacle = BarFirst | WaitingFirst | Closed | Full | NotAllHome | NeedsExact | HigherFirst
Cause = Obstacle | NoChecker | Backwards | OutOfReach | LargerDie | StrandsDie | MustHitOnTheWay


@distinct
class CannotMove(NamedTuple):
    """One cause for each different way that was open to try."""

    causes: tuple[Cause, ...]


class Attempt(NamedTuple):
    """Where a turn stands: the dice that must still be played, and those that cannot be."""

    position: Position
    rules: Rules
    owed: tuple[int, ...]
    lost: tuple[int, ...]

    @property
    def dice(self) -> tuple[int, ...]:
        return tuple(sorted(self.owed + self.lost, reverse=True))

    def why_not(self, source: int, target: int | None) -> CannotMove:
        """For a move that is not legal. With no target, why the checker cannot move at all."""
        return CannotMove(tuple(dict.fromkeys(self._causes(source, target))))

    def _causes(self, source: int, target: int | None) -> Iterator[Cause]:
        mine, start = counts(self.position.mover), min(source, WAIT)
        if source not in range(1, PLACES) or not mine[source]:
            yield NoChecker()
        elif held_back := _held_back(self.position, source, self.rules):
            yield held_back
        elif target is None:
            yield from (self._first_fault(source, (die,), None) for die in self.dice)
        elif target >= start:
            yield Backwards()
        elif target == OFF and sum(mine[HOME + 1 :]) > (source > HOME):
            yield NotAllHome()
        elif taken := _taken(self.position, target, self.rules):
            yield taken
        elif ways := list(self._ways(start, target)):
            # Where a single die would do, the longer ways round are beside the point.
            ways = [way for way in ways if len(way) == len(ways[0])]
            yield from (self._first_fault(source, way, target) for way in ways)
        else:
            yield OutOfReach(start - target, self.dice)

    def _ways(self, start: int, target: int) -> Iterator[tuple[int, ...]]:
        """Each order of some of the dice that ends on the target, the shortest first."""
        for used in range(1, len(self.dice) + 1):
            for way in dict.fromkeys((self.dice[:used], self.dice[::-1][:used])):
                if max(start - sum(way), OFF) == target and start > sum(way[:-1]):
                    yield way

    def _first_fault(self, source: int, way: tuple[int, ...], target: int | None) -> Cause:
        position, place, left = self.position, source, list(self.dice)
        for die in way:
            match obstacle(position, place, die, self.rules):
                case Closed(point) | Full(point) as taken:
                    return taken._replace(on_the_way=target not in (None, point))
                case BarFirst():
                    return BarFirst(another=True)
                case None:
                    (move, position, _), *_ = single_moves(position, (die,), self.rules, place)
                case other:
                    return other
            place = move.target
            left.remove(die)
            if die not in self.owed:
                return LargerDie(self.owed[0])
            owed = tuple(left[: len(left) - len(self.lost)])
            if not can_finish(position, owed, self.rules):
                return StrandsDie(owed[0])
        return MustHitOnTheWay()


def obstacle(position: Position, source: int, die: int, rules: Rules) -> Obstacle | None:
    """What stops one checker from taking one step, if anything does."""
    if held_back := _held_back(position, source, rules):
        return held_back
    landing, highest = min(source, WAIT) - die, rearmost(position.mover)
    if landing > OFF:
        return _taken(position, landing, rules)
    if highest > HOME:
        return NotAllHome()
    if landing < OFF and rules.exact_bear_off:
        return NeedsExact(source)
    return HigherFirst(source) if landing < OFF and highest > source else None


def obstacles(position: Position, die: int, rules: Rules) -> list[Obstacle]:
    """Why a die cannot be played: what stops each checker that has the right to try it."""
    mine = counts(position.mover)
    free = (n for n in range(1, PLACES) if mine[n] and not _held_back(position, n, rules))
    return list(dict.fromkeys(filter(None, (obstacle(position, n, die, rules) for n in free))))


def _held_back(position: Position, source: int, rules: Rules) -> BarFirst | WaitingFirst | None:
    mine = counts(position.mover)
    if mine[BAR] and source != BAR:
        return BarFirst()
    return WaitingFirst() if rules.enter_all_first and mine[WAIT] and source < WAIT else None


def _taken(position: Position, point: int, rules: Rules) -> Closed | Full | None:
    if point not in POINTS:
        return None
    if counts(position.opponent)[facing(point)] > 1:
        return Closed(point)
    is_full = rules.five_a_point and counts(position.mover)[point] >= POINT_LIMIT
    return Full(point) if is_full else None
