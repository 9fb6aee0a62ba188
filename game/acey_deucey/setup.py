"""Whether a position that somebody set up can be played under some rules."""

from game.acey_deucey.generator import POINT_LIMIT, reach
from game.acey_deucey.position import BAR, ONE_ON, POINTS, WAIT, Position, counts
from game.acey_deucey.rules import Rules
from game.core.errors import InvalidError
from game.text.invalid import positions


def checked(rules: Rules, position: Position) -> Position:
    """A position as these rules read it. One that is over or that breaks them is refused."""
    if not (position.mover and position.opponent):
        raise InvalidError(positions.ALREADY_OVER)
    if rules.five_a_point:
        for whose, side in enumerate(position):
            for point in POINTS:
                if (held := counts(side)[point]) > POINT_LIMIT:
                    raise InvalidError(positions.overfull(held, point, whose))
    if rules.free_reentry:
        to_wait = ONE_ON[WAIT] - ONE_ON[BAR]
        return Position(*(side + counts(side)[BAR] * to_wait for side in position))
    return position


def playable(rules: Rules, position: Position) -> Position:
    """As `checked`, and also refusing a position that could never end."""
    position = checked(rules, position)
    sides = (position, position.swapped())
    if not any(reach(side, (die,), rules).played for side in sides for die in range(1, 7)):
        raise InvalidError(positions.DEADLOCK)
    return position
