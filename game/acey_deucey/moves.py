"""Single moves and whole plays, both read off the generator."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import repeat
from typing import NamedTuple

from game.acey_deucey.generator import SIDE, position_of, reach, steps
from game.acey_deucey.parts import rolled
from game.acey_deucey.position import ABOVE, OFF, PLACE_NAMES, Position, remaining
from game.acey_deucey.rules import STANDARD, Rules
from game.acey_deucey.setup import checked
from game.core.errors import InvalidError
from game.core.values import distinct
from game.text.invalid import positions


@distinct
class Move(NamedTuple):
    """One checker moved by one die."""

    source: int
    target: int
    hit: bool = False

    @property
    def word(self) -> str:
        return f"{PLACE_NAMES[self.source]}/{PLACE_NAMES[self.target]}{'*' * self.hit}"

    def __str__(self) -> str:
        return self.word


class Option(NamedTuple):
    """A move, where it leads, and the dice still to play after it."""

    move: Move
    result: Position
    left: tuple[int, ...]


class Play:
    """One way to play a roll. `result` is still seen from the mover's side."""

    __slots__ = ("_origin", "result")

    def __init__(self, result: Position, origin: tuple[Position, tuple[int, ...], bool, Rules]):
        self.result = result
        self._origin = origin

    @property
    def complete(self) -> bool:
        """Every die was played, or the game was won."""
        return self._origin[2]

    @property
    def moves(self) -> tuple[Move, ...]:
        start, played, _, rules = self._origin
        return moves_between(start, self.result, played, rules)

    def __str__(self) -> str:
        return " ".join(map(str, self.moves)) or "no move"

    def __repr__(self) -> str:
        return f"<Play {self}>"


def checked_roll(roll: Sequence[int]) -> tuple[int, ...]:
    if len(roll) != 2 or not all(type(face) is int and 1 <= face <= 6 for face in roll):
        raise InvalidError(positions.not_two_dice(roll))
    return tuple(roll)


def legal_plays(position: Position, roll: Sequence[int], rules: Rules = STANDARD) -> list[Play]:
    """One play for each distinct result. A blocked roll gives one play that moves nothing."""
    position = checked(rules, position)
    dice = rolled(checked_roll(roll)).dice
    keys, played = reach(position, dice, rules)
    opponent, new = position.opponent, tuple.__new__
    # Most plays hit nothing, and skipping NamedTuple's constructor for those is a third faster.
    results = [
        new(Position, (key, opponent)) if key <= SIDE else position_of(key, opponent, rules)
        for key in keys
    ]
    return list(map(Play, results, repeat((position, played, played == dice, rules))))


def single_moves(
    position: Position, dice: tuple[int, ...], rules: Rules, source: int | None = None
) -> Iterator[Option]:
    """Every move, or every one from `source`, that a die allows, whatever becomes of the others."""
    for die, left in _in_turn(dice):
        for start, target, key in steps(position, die, rules, source):
            result = position_of(key, position.opponent, rules)
            yield Option(Move(start, target, key > SIDE), result, left)


@cache
def _in_turn(dice: tuple[int, ...]) -> list[tuple[int, tuple[int, ...]]]:
    """Each die that could be played next, with the dice that it leaves."""
    return [(die, dice[1:] if die == dice[0] else dice[:-1]) for die in dict.fromkeys(dice)]


def can_finish(position: Position, dice: tuple[int, ...], rules: Rules) -> bool:
    """Whether all the dice can be played, or the game won first."""
    for die, left in _in_turn(dice):
        for _, _, key in steps(position, die, rules):
            if not left or can_finish(position_of(key, position.opponent, rules), left, rules):
                return True
    return not dice or not position.mover


def playable_dice(position: Position, dice: tuple[int, ...], rules: Rules) -> tuple[int, ...]:
    """The dice that must be played. The first way to play them all is far quicker to find."""
    return dice if can_finish(position, dice, rules) else reach(position, dice, rules).played


def moves_between(
    start: Position, end: Position, dice: tuple[int, ...], rules: Rules
) -> tuple[Move, ...]:
    """A way to reach a result that the generator gave for these dice."""

    def routes(position: Position, dice: tuple[int, ...]) -> Iterator[tuple[Move, ...]]:
        if position == end and not (dice and end.mover):
            yield ()
        for move, result, left in single_moves(position, dice, rules):
            # Checkers never move back, so enough must stay behind this one's landing place.
            behind = ABOVE[max(move.source - 1, OFF)]
            if remaining(result.mover & behind) >= remaining(end.mover & behind):
                yield from ((move, *rest) for rest in routes(result, left))

    return next(routes(start, dice))
