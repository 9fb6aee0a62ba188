"""The trained networks, run on Python integers.

A layer's units are the lanes of one long integer, so adding a row of weights is one addition
and ReLU is a mask. A small *scout* sorts every result; a deep *judge* prices the best few.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import compress
from math import tanh
from operator import getitem, mul

from game.acey_deucey.bot.inputs import Feature
from game.acey_deucey.bot.results import Results
from game.acey_deucey.bot.shapes import Shape
from game.acey_deucey.bot.weights import ZERO, Matrix
from game.acey_deucey.generator import SIDE, SIDE_BITS, after_hits
from game.acey_deucey.position import ABOVE, borne_off, counts

SCOUT_BITS = 9  # Binary places in a scout's 16-bit lanes...
JUDGE_BITS = 22  # ...in a judge's 32-bit lanes...
UNIT_BITS = 11  # ...and in what one of its layers passes to the next.
MEMO_SIZE = 6_000


class _Memo(dict[int, int]):
    """A cache with the speed of a dict look-up, which starts afresh when it is full."""

    def __init__(self, work_out: Callable[[int], int]) -> None:
        self.work_out = work_out

    def __missing__(self, key: int) -> int:
        if len(self) >= MEMO_SIZE:
            self.clear()
        value = self[key] = self.work_out(key)
        return value


def excess_factor(feature: Feature, shift: int) -> int:
    """What a row for excess is multiplied by, where a row for a step is shifted left so far."""
    return max((1 << shift) // feature.span, 1)


class _Layer:
    """Rows of signed numbers in lanes of 2 or 4 bytes, which hold `bits` binary places."""

    def __init__(self, matrix: Matrix, lane: int, bits: int) -> None:
        self._matrix, self._lane, self.shift = matrix, lane, bits - matrix.bits
        self.units = matrix.width
        self._ones = int.from_bytes((b"\1" + bytes(lane - 1)) * self.units, "little")
        self.signs = self._ones << 8 * lane - 1
        self.rows = _Memo(self._spread)
        # With its top bit added, a lane never borrows from the next, and that bit is its sign.
        self.bias = (self.rows[matrix.height - 1] << self.shift) + self.signs

    def _spread(self, at: int) -> int:
        spread = bytearray(self._lane * self.units)
        spread[:: self._lane], spread[1 :: self._lane] = self._matrix.row(at)
        return int.from_bytes(spread, "little") - self._ones * ZERO

    def tables(self, features: Sequence[Feature]) -> list[_Memo]:
        """For each feature, what each of its values adds to the layer."""
        tables, start = [], 0
        for feature in features:
            tables.append(_Memo(partial(self._added, feature, start)))
            start += feature.inputs
        return tables

    def _added(self, feature: Feature, start: int, value: int) -> int:
        steps = min(value, feature.steps)
        added = self.rows[start + steps - 1] << self.shift if steps else 0
        if feature.span and value > steps:
            added += self.rows[start + steps] * (value - steps) * excess_factor(feature, self.shift)
        return added


def _side_sums(tables: Sequence[_Memo]) -> _Memo:
    """What a whole side adds. Results share most of their places, so thirds are cached too."""

    def third(side: int) -> int:
        held = counts(side)
        return sum(map(getitem, compress(tables, held), filter(None, held)))

    thirds, off = _Memo(third), tables[0]
    back, middle, front = ABOVE[18], ABOVE[9] ^ ABOVE[18], ABOVE[0] ^ ABOVE[9]
    return _Memo(
        lambda side: (
            thirds[side & back]
            + thirds[side & middle]
            + thirds[side & front]
            + off[borne_off(side)]
        )
    )


class ScoutNetwork:
    """One layer. Its output is the sum of its first half of units less that of its second."""

    def __init__(self, shape: Shape, matrix: Matrix) -> None:
        places = shape.features
        self._layer = _Layer(matrix, 2, SCOUT_BITS)
        tables = self._layer.tables(places * 2)
        self._rolling = _side_sums(tables[: len(places)])
        self._resting = _side_sums(tables[len(places) :])

    def scout(self, results: Results, rolls_again: bool) -> list[float]:
        layer, opponent, rules = self._layer, results.opponent, results.rules
        sums = (self._rolling, self._resting)
        own, other = sums if rolls_again else reversed(sums)
        bases = _Memo(lambda hits: other[after_hits(opponent, hits, rules)] + layer.bias)
        signs, half = layer.signs, 8 * layer.units
        scale = (1 if rolls_again else -1) / (1 << SCOUT_BITS)
        low, estimates = (1 << half) - 1, []
        for key in results.keys:
            lanes = own[key & SIDE] + bases[key >> SIDE_BITS]
            positive = lanes & signs
            lanes &= positive - (positive >> 15)
            # Modulo 65,535 a number is the sum of its 16-bit lanes.
            total = ((lanes & low) - (lanes >> half)) % 0xFFFF
            estimates.append(scale * (total - 0xFFFF if total > 0x7FFF else total))
        return estimates


class DeepNetwork:
    def __init__(self, shape: Shape, matrices: Sequence[Matrix]) -> None:
        self._first, *later = (_Layer(matrix, 4, JUDGE_BITS) for matrix in matrices)
        self._tables = self._first.tables(shape.features * shape.sides)
        self._later = [
            (layer, [layer.rows[at] << layer.shift - UNIT_BITS for at in range(matrix.height - 1)])
            for layer, matrix in zip(later, matrices[1:], strict=True)
        ]

    def run(self, values: list[int]) -> list[float]:
        """The outputs, each from 0 to 1, given a value for each feature."""
        below = self._first
        lanes = sum(map(getitem, compress(self._tables, values), filter(None, values)), below.bias)
        dropped = JUDGE_BITS - UNIT_BITS
        for layer, rows in self._later:
            positive = lanes & below.signs
            lanes = (lanes & positive - (positive >> 31 - dropped)) >> dropped  # ReLU.
            units = memoryview(lanes.to_bytes(4 * below.units, "little")).cast("I").tolist()
            lanes = sum(map(mul, filter(None, units), compress(rows, units)), layer.bias)
            below = layer
        outputs = memoryview((lanes ^ below.signs).to_bytes(4 * below.units, "little")).cast("i")
        return [0.5 + 0.5 * tanh(output / (1 << JUDGE_BITS)) for output in outputs]
