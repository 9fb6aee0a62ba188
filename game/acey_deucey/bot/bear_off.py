"""The exact solver's values for every small bear-off, compressed.

The nine million values of a table are nearly products of a few numbers about each side, so
only those numbers are stored, with a small matrix that turns two sides' into wins, and another
that turns them into points.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from operator import mul

from game.acey_deucey.bot.chances import Chances
from game.acey_deucey.bot.shapes import BEAR_OFF_CHECKERS
from game.acey_deucey.bot.weights import Matrix
from game.acey_deucey.generator import reach
from game.acey_deucey.parts import ROLLS, is_one_two, rolled
from game.acey_deucey.position import HOME, ONE_ON, Position
from game.acey_deucey.rules import Rules


@cache
def sides() -> dict[int, int]:
    """Each side in the table, with its row."""
    places = combinations_with_replacement(ONE_ON[: HOME + 1], BEAR_OFF_CHECKERS)
    return {side: row for row, side in enumerate(map(sum, places))}


def sure_to_finish(rules: Rules) -> frozenset[int]:
    """The sides that every roll bears off. A 1-2 does so with its doubles, if the others do."""
    parts = [rolled(roll) for roll, _ in ROLLS if not is_one_two(roll)]
    small = map(sum, combinations_with_replacement(ONE_ON[: HOME + 1], 2))
    return frozenset(
        side
        for side in filter(None, small)
        if all(0 in reach(Position(side, ONE_ON[1]), part.dice, rules).keys for part in parts)
    )


class BearOffs:
    def __init__(self, matrices: Sequence[Matrix]) -> None:
        self._factors, wins, points = matrices
        self._rows = sides()
        self._forms = [[form.numbers(at) for at in range(form.height)] for form in (wins, points)]
        self._unit = 1 << 2 * self._factors.bits + wins.bits
        self._rolling, self._resting = lru_cache(400)(self._numbers), lru_cache(400)(self._formed)

    def __contains__(self, position: Position) -> bool:
        return position.mover in self._rows and position.opponent in self._rows

    def judge(self, position: Position) -> Chances:
        own, (by_wins, by_points) = self._rolling(position.mover), self._resting(position.opponent)
        wins, points = sum(map(mul, own, by_wins)), sum(map(mul, own, by_points))
        return Chances(wins / self._unit, points / self._unit)

    def _numbers(self, side: int) -> list[int]:
        return self._factors.numbers(self._rows[side])

    def _formed(self, side: int) -> list[list[int]]:
        numbers = self._rolling(side)
        return [[sum(map(mul, row, numbers)) for row in form] for form in self._forms]
