"""How many rolls hit a blot."""

from game.acey_deucey.generator import SIDE, position_of, reach
from game.acey_deucey.parts import ROLLS, Part, following, rolled
from game.acey_deucey.position import POINTS, WAIT, Position, counts, facing
from game.acey_deucey.rules import Rules


def shots(position: Position, rules: Rules) -> int:
    """How many of the opponent's 36 rolls can hit, the doubles that a 1-2 names included.

    >>> shots(Position.parse("7/24"), Rules())
    19
    """
    shooter = _Shooter(position.mover, rules)
    return sum(ways for roll, ways in ROLLS if shooter.hits(position.opponent, rolled(roll)))


class _Shooter:
    """Aims at one side's blots. Sets of places are bits, in the shooter's numbering."""

    def __init__(self, target: int, rules: Rules) -> None:
        held = counts(target)
        self._target, self._rules = target, rules
        self._blots = sum(1 << facing(point) for point in POINTS if held[point] == 1)
        self._open = sum(1 << facing(point) for point in POINTS if held[point] < 2)

    def hits(self, side: int, part: Part) -> bool:
        places = {min(place, WAIT) for place, count in enumerate(counts(side)) if count}
        if not self._in_range(sum(1 << place for place in places), part):
            return False
        keys, played = reach(Position(side, self._target), part.dice, self._rules)
        if max(keys) > SIDE:
            return True
        return played == part.dice and any(
            self.hits(position_of(key, self._target, self._rules).mover, then)
            for then in following(part, self._rules)
            for key in keys
        )

    def _in_range(self, places: int, part: Part) -> bool:
        """Whether a checker could get there, were it free to move. It spares most generating."""
        reached = places
        for order in (part.dice, part.dice[::-1]):
            front = places
            for die in order:
                front |= front >> die & self._open
            reached |= front
        return bool(reached & self._blots) or any(
            self._in_range(reached, then) for then in following(part, self._rules)
        )
