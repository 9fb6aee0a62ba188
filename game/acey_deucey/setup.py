"""Whether a position that somebody set up can be played under some rules."""

from game.acey_deucey.generator import POINT_LIMIT, reach
from game.acey_deucey.position import BAR, ONE_ON, POINTS, WAIT, Position, counts
from game.acey_deucey.rules import Rules
from game.core.errors import InvalidError


def under(rules: Rules, position: Position) -> Position:
    """A position as these rules read it. One that is over or that breaks them is refused."""
    if not (position.mover and position.opponent):
        raise InvalidError("the game is already over: one side has borne off every checker")
    if rules.five_a_point:
        for whose, side in zip(position._fields, position, strict=True):
            for point in POINTS:
                if (held := counts(side)[point]) > POINT_LIMIT:
                    raise InvalidError(
                        f"the {whose} has {held} checkers on point {point}, "
                        "which five a point forbids"
                    )
    if rules.free_reentry:
        to_wait = ONE_ON[WAIT] - ONE_ON[BAR]
        return Position(*(side + counts(side)[BAR] * to_wait for side in position))
    return position


def playable(rules: Rules, position: Position) -> Position:
    """As `under`, and also refusing a position that could never end."""
    position = under(rules, position)
    sides = (position, position.swapped())
    if not any(reach(side, (die,), rules).played for side in sides for die in range(1, 7)):
        raise InvalidError("neither side can ever move")
    return position
