"""The networks in training as an Evaluator, compiled so that self-play is quick."""

from heapq import nlargest
from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from game.acey_deucey.bot.inputs import SIDE_SLOTS, describe
from game.acey_deucey.bot.lines import CERTAIN, POINT, Chances
from game.acey_deucey.bot.network import POINTS_SCALE
from game.acey_deucey.generator import SIDE, SIDE_BITS, after_hits
from game.acey_deucey.position import CHECKERS, PLACES, Position
from game.acey_deucey.rules import Rules
from tools.training.model import (
    JUDGE,
    JUDGE_INPUTS,
    SCOUT_INPUTS,
    SCOUT_SIGNS,
    Floats,
    Values,
    Weights,
)

_describe: Any = njit(cache=True)(describe)
_HALF = len(SIDE_SLOTS)
_BOTH = 2 * PLACES
_JUDGE_STEPS, _JUDGE_STARTS = JUDGE_INPUTS.steps, JUDGE_INPUTS.starts


def packed(position: Position) -> bytes:
    return (position.mover | position.opponent << SIDE_BITS).to_bytes(_BOTH, "little")


@njit(cache=True)
def slot_values(boards: bytes) -> Values:
    """The judge's slots for each of some packed positions."""
    places = np.frombuffer(boards, np.uint8).reshape(-1, 2, PLACES)
    values = np.empty((len(places), 2 * _HALF), np.int16)
    for row in range(len(places)):
        _describe(places[row, 0], places[row, 1], values[row, :_HALF])
        _describe(places[row, 1], places[row, 0], values[row, _HALF:])
    return values


def scout_values(boards: bytes) -> Values:
    return slot_values(boards).reshape(-1, 2, _HALF)[:, :, :PLACES].reshape(-1, _BOTH)


@njit(cache=True, fastmath=True)
def _add(total: Floats, rows: Floats, row: int, times: float) -> None:
    factor = np.float32(times)
    for unit in range(len(total)):
        total[unit] += factor * rows[row, unit]


@njit(cache=True, fastmath=True)
def _dense(below: Floats, matrix: Floats) -> Floats:
    total: Floats = matrix[-1].copy()
    for unit in range(len(below)):
        if below[unit] > 0:
            _add(total, matrix, unit, below[unit])
    return total


@njit(cache=True, fastmath=True)
def _judge(board: bytes, rows: Floats, second: Floats, third: Floats, last: Floats) -> Any:
    values = slot_values(board)[0]
    total = rows[-1].copy()
    for slot in range(len(values)):
        value, steps, start = values[slot], _JUDGE_STEPS[slot], _JUDGE_STARTS[slot]
        if value and steps:
            _add(total, rows, start + min(value, steps) - 1, 1)
        if value > steps:
            _add(total, rows, start + steps, value - steps)
    output = _dense(_dense(_dense(total, second), third), last)
    return int(output[0] * POINTS_SCALE * POINT), int(CERTAIN / (1 + np.exp(-output[1])))


@njit(cache=True, fastmath=True)
def _scout(boards: bytes, table: Floats, again: bool) -> NDArray[np.int64]:
    """Neighbouring results differ in a few places, so the sum is carried from each to the next."""
    places = np.frombuffer(boards, np.uint8).reshape(-1, 2, PLACES)
    worths = np.empty(len(places), np.int64)
    total = table[-1].copy()
    shown = np.zeros(_BOTH, np.int64)
    for row in range(len(places)):
        for side in range(2):
            off = CHECKERS
            for place in range(PLACES - 1, -1, -1):
                count = places[row, side, place] if place else off
                off -= count
                slot = (side if again else 1 - side) * PLACES + place
                if count != shown[slot]:
                    _add(total, table, slot * 16 + shown[slot], -1)
                    _add(total, table, slot * 16 + count, 1)
                    shown[slot] = count
        worth = np.float32(0)
        for unit in range(len(total)):
            worth += max(total[unit], np.float32(0)) * SCOUT_SIGNS[unit]
        worths[row] = worth * (POINT if again else -POINT)
    return worths


def scout_table(rows: Floats) -> Floats:
    """A row for every count in every place, then the bias."""
    table = [
        (rows[start + min(count, steps) - 1] if count else 0)
        + max(count - steps, 0) * rows[start + steps]
        for start, steps in zip(SCOUT_INPUTS.starts, SCOUT_INPUTS.steps.tolist(), strict=True)
        for count in range(16)
    ]
    return np.array([*table, rows[-1]], np.float32)


def scouted(
    table: Floats, keys: list[int], opponent: int, again: bool, rules: Rules, keep: int
) -> list[tuple[int, int]]:
    others = {
        hits: after_hits(opponent, hits, rules) << SIDE_BITS
        for hits in {0, *(key >> SIDE_BITS for key in keys if key > SIDE)}
    }
    unhit = others[0]
    both = [key | unhit if key <= SIDE else key & SIDE | others[key >> SIDE_BITS] for key in keys]
    worths = _scout(b"".join([sides.to_bytes(_BOTH, "little") for sides in both]), table, again)
    return nlargest(keep, zip(worths.tolist(), keys, strict=True))


class Learner:
    def __init__(self, weights: Weights) -> None:
        first, *rest = weights[JUDGE]
        self.layers = (JUDGE_INPUTS.rows(first), *rest)
        self.table = scout_table(SCOUT_INPUTS.rows(weights[0]))

    def scout(
        self, keys: list[int], opponent: int, rolls_again: bool, rules: Rules, keep: int
    ) -> list[tuple[int, int]]:
        return scouted(self.table, keys, opponent, rolls_again, rules, keep)

    def judge(self, position: Position) -> Chances:
        return Chances(*_judge(packed(position), *self.layers))
