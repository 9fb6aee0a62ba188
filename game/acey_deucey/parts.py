"""The parts of a turn: the roll itself, the doubles that a 1-2 names, and their complement."""

from typing import Literal, NamedTuple

from game.acey_deucey.rules import Rules

ONE_TWO = (2, 1)

# The 21 distinct rolls, each with the number of ways to roll it out of 36.
ROLLS = tuple(
    ((high, low), 1 if high == low else 2) for high in range(1, 7) for low in range(1, high + 1)
)


class Part(NamedTuple):
    kind: Literal["roll", "named", "complement"]
    dice: tuple[int, ...]


_NAMED = tuple(Part("named", (face,) * 4) for face in range(1, 7))


def rolled(roll: tuple[int, ...]) -> Part:
    first, second = roll
    if first == second:
        return Part("roll", (first,) * 4)
    return Part("roll", (first, second) if first > second else (second, first))


def is_one_two(roll: tuple[int, ...]) -> bool:
    return roll in (ONE_TWO, ONE_TWO[::-1])


def following(part: Part, rules: Rules) -> tuple[Part, ...]:
    """What may follow a part that was played in full: nothing, one part, or a choice of six."""
    if part.dice == ONE_TWO:
        return _NAMED
    if rules.complements and len(part.dice) == 4 and part.kind != "complement":
        return (Part("complement", (7 - part.dice[0],) * 4),)
    return ()


def earns_roll(roll: tuple[int, ...], rules: Rules) -> bool:
    """Whether the mover rolls again after playing every part of this roll in full."""
    return is_one_two(roll) or (rules.doubles_roll_again and roll[0] == roll[1])
