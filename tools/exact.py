"""Bear-offs solved exactly: the value of every position with so many checkers a side at home."""

from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numba import njit
from numpy.typing import NDArray

from game.acey_deucey.bot.chances import WIN_WORTH, Chances
from game.acey_deucey.generator import reach
from game.acey_deucey.parts import ROLLS, Part, earns_roll, following, rolled
from game.acey_deucey.position import HOME, ONE_ON, Position, pips, remaining
from game.acey_deucey.rules import Rules

Whole = NDArray[np.int32]


class Solution:
    """Both sides play for their points plus `win_worth` for a win.

    >>> round(Solution(Rules(), checkers=2).chances(Position.parse("6,1/6")).wins, 3)
    0.575
    """

    def __init__(self, rules: Rules, checkers: int = 8, win_worth: float = WIN_WORTH) -> None:
        self.rules, self.checkers = rules, checkers
        places = combinations_with_replacement(ONE_ON[: HOME + 1], checkers)
        self.sides = sorted(map(sum, places), key=pips)  # So a play leads to an earlier side.
        self.index = {side: at for at, side in enumerate(self.sides)}
        self._results = cache(self._work_out_results)
        options = [
            [2 * self.index[result] + again for result, again in self.turns(side, roll)]
            for side in self.sides
            for roll, _ in ROLLS
        ]
        # By the mover's side and the opponent's: the mover's wins and points.
        self.values = _solve(
            np.concatenate(options).astype(np.int32),
            np.cumsum([0, *map(len, options)], dtype=np.int32),
            np.array([ways for _, ways in ROLLS], np.int32),
            np.array([*map(remaining, self.sides)], np.int32),
            win_worth,
        )

    def turns(self, side: int, roll: tuple[int, ...]) -> list[tuple[int, bool]]:
        """Each side that a roll can leave, and whether it rolls again."""
        bonus = earns_roll(roll, self.rules)
        results = self._results(side, rolled(roll))
        return sorted({(result, complete and bonus) for result, complete in results})

    def _work_out_results(self, side: int, part: Part) -> set[tuple[int, bool]]:
        if not side:
            return {(side, True)}
        results, played = reach(Position(side, ONE_ON[1]), part.dice, self.rules)
        if played == part.dice and (then := following(part, self.rules)):
            return set().union(*(self._results(one, onward) for one in results for onward in then))
        return {(result, played == part.dice) for result in results}

    def chances(self, position: Position) -> Chances:
        """Of the side about to roll."""
        mover, opponent = (self.index[side] for side in position)
        return Chances(*self.values[mover, opponent].tolist())

    def after(self, result: Position, rolls_again: bool) -> Chances:
        """Of the side that has just played."""
        return self.chances(result) if rolls_again else self.chances(result.swapped()).reversed()


@njit(cache=True)
def _solve(
    options: Whole, starts: Whole, ways: Whole, checkers: Whole, win_worth: float
) -> NDArray[np.float32]:
    sides = len(checkers)
    # For each opponent, a side's wins, points and worth once it has played, at 2 * side + again.
    after = np.zeros((sides, 2 * sides, 3), np.float32)
    for side in range(1, sides):
        left = np.float64(checkers[side])
        for again in range(2):
            after[side, again] = 1.0, left, left + win_worth
            after[0, 2 * side + again] = 0.0, -left, -left
    sums = np.zeros((2, 3))  # For each side to roll: wins and points by moving, and passes.
    for first in range(1, sides):
        for second in range(1, first + 1):
            sums[:] = 0
            for seat, (mover, opponent) in enumerate(((first, second), (second, first))):
                known = after[opponent]
                for roll in range(len(ways)):
                    start, stop = starts[mover * len(ways) + roll : mover * len(ways) + roll + 2]
                    best, chance = options[start], ways[roll] / 36
                    most = known[best, 2]
                    for at in range(start + 1, stop):
                        if known[options[at], 2] > most:
                            best, most = options[at], known[options[at], 2]
                    if best == 2 * mover:
                        sums[seat, 2] += chance
                    else:
                        sums[seat, 0] += chance * known[best, 0]
                        sums[seat, 1] += chance * known[best, 1]
            # A roll that moves nothing hands over the same position: two equations to solve.
            for seat, (mover, opponent) in enumerate(((first, second), (second, first))):
                own, other = sums[seat], sums[1 - seat]
                ever = 1 - own[2] * other[2]
                wins = (own[0] + own[2] * (1 - other[0] - other[2])) / ever
                points = (own[1] - own[2] * other[1]) / ever
                worth = points + win_worth * wins
                after[opponent, 2 * mover + 1] = wins, points, worth
                after[mover, 2 * opponent] = 1 - wins, -points, win_worth - worth
    return after[:, 1::2, :2].transpose(1, 0, 2).copy()
