"""The shipped networks, compiled. They give the same whole numbers, and halve a duel's time."""

import numpy as np
from numba import njit

from game.acey_deucey import Position, Rules
from game.acey_deucey.bot import weights
from game.acey_deucey.bot.lines import POINT, Chances
from game.acey_deucey.bot.network import JUDGE_UNIT, Network, chances_from
from tools.training.evaluator import packed, scout_table, scouted, slot_values
from tools.training.export import Whole, row_factors, whole_numbers
from tools.training.model import JUDGE_INPUTS, SCOUT_INPUTS

_STEPS, _STARTS = JUDGE_INPUTS.steps, JUDGE_INPUTS.starts


@njit(cache=True)
def _add(total: Whole, row: Whole, times: int) -> None:
    for unit in range(len(total)):
        total[unit] += np.int32(times) * row[unit]


@njit(cache=True)
def _outputs(board: bytes, first: Whole, later: tuple[Whole, ...]) -> tuple[int, int]:
    total = first[-1].copy()
    for slot, value in enumerate(slot_values(board)[0]):
        if value and _STEPS[slot]:
            _add(total, first[_STARTS[slot] + min(value, _STEPS[slot]) - 1], 1)
        if value > _STEPS[slot]:
            _add(total, first[_STARTS[slot] + _STEPS[slot]], value - _STEPS[slot])
    for matrix in later:
        below, total = total, matrix[-1] * np.int32(weights.LATER_LAYER_STEP)
        for unit in range(len(below)):
            if below[unit] > 0:
                _add(total, matrix[unit], below[unit] // weights.LATER_LAYER_STEP)
    return total[0], total[1]


class Compiled(Network):
    def __init__(self, packed: bytes) -> None:
        scout, first, *later = whole_numbers(packed)
        rows = scout * row_factors(SCOUT_INPUTS, POINT) / POINT
        self.table = scout_table(rows.astype(np.float32))
        self.first = (first * row_factors(JUDGE_INPUTS, JUDGE_UNIT)).astype(np.int32)
        self.later = tuple(later)

    def scout(
        self, keys: list[int], opponent: int, rolls_again: bool, rules: Rules, keep: int
    ) -> list[tuple[int, int]]:
        return scouted(self.table, keys, opponent, rolls_again, rules, keep)

    def judge(self, position: Position) -> Chances:
        return chances_from(*_outputs(packed(position), self.first, self.later))
