"""The trained networks, run on Python integers.

A layer's units are the lanes of one long integer, so adding a row of weights is one addition
and ReLU is a mask. The small *scout* sorts every result; the deep *judge* prices the best few.
"""

from collections.abc import Callable, Sequence
from itertools import compress
from math import exp
from operator import getitem, mul

from game.acey_deucey.bot import weights
from game.acey_deucey.bot.chances import Chances
from game.acey_deucey.bot.inputs import PLACE_FEATURES, SIDE_FEATURES, Feature, describe
from game.acey_deucey.bot.results import Results
from game.acey_deucey.generator import SIDE, SIDE_BITS, after_hits
from game.acey_deucey.position import ABOVE, CHECKERS, PLACES, Position, borne_off, counts

POINT = 1 << 9  # What a scout's lane holds for one point.
POINTS_SCALE = 8  # The judge's first output is points divided by this.
JUDGE_UNIT = weights.LATER_LAYER_STEP**2  # What a judge's lane holds for 1.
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


class _Layer:
    """Rows of signed numbers in lanes of 2 or 4 bytes. The last row is the bias."""

    def __init__(self, matrix: weights.Matrix, lane: int, bias_factor: int) -> None:
        self.units = len(matrix[0]) // 2
        self.ones = int.from_bytes((b"\1" + bytes(lane - 1)) * self.units, "little")
        self.signs = self.ones << 8 * lane - 1
        spread, zero, self.rows = bytearray(lane * self.units), self.ones * weights.ZERO, []
        for row in matrix:
            spread[::lane], spread[1::lane] = row[::2], row[1::2]
            self.rows.append(int.from_bytes(spread, "little") - zero)
        # With its top bit added, a lane never borrows from the next, and that bit is its sign.
        self.bias = self.rows.pop() * bias_factor + self.signs

    def feature_tables(self, features: Sequence[Feature], unit: int) -> list[_Memo]:
        """For each feature, what each of its values adds to the layer."""

        def table(start: int, feature: Feature) -> _Memo:
            steps = [0, *self.rows[start : start + feature.steps]]
            excess = self.rows[start + feature.steps] * round(unit * feature.excess_scale)
            return _Memo(
                lambda n: steps[min(n, feature.steps)] * unit + max(n - feature.steps, 0) * excess
            )

        starts = (
            sum(feature.steps + 1 for feature in features[:at]) for at in range(len(features))
        )
        return list(map(table, starts, features))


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


class Network:
    def __init__(self, packed: bytes) -> None:
        scout, first, *rest = weights.unpack(packed)
        scout_unit, judge_unit = (n // weights.FIRST_LAYER_STEP for n in (POINT, JUDGE_UNIT))
        self._scout = _Layer(scout, 2, scout_unit)
        tables = self._scout.feature_tables(PLACE_FEATURES * 2, scout_unit)
        self._rolling, self._resting = _side_sums(tables[:PLACES]), _side_sums(tables[PLACES:])
        self._first = _Layer(first, 4, judge_unit)
        self._features = self._first.feature_tables(SIDE_FEATURES * 2, judge_unit)
        self._later = [_Layer(matrix, 4, weights.LATER_LAYER_STEP) for matrix in rest]

    def scout(self, results: Results, rolls_again: bool) -> list[float]:
        """The scout's output is the sum of its first half of units less that of its second."""
        layer, opponent, rules = self._scout, results.opponent, results.rules
        sums = (self._rolling, self._resting)
        own, other = sums if rolls_again else reversed(sums)
        bases = _Memo(lambda hits: other[after_hits(opponent, hits, rules)] + layer.bias)
        signs, half, sign = layer.signs, 8 * layer.units, (1 if rolls_again else -1) / POINT
        low, scores = (1 << half) - 1, []
        for key in results.keys:
            lanes = own[key & SIDE] + bases[key >> SIDE_BITS]
            positive = lanes & signs
            lanes &= positive - (positive >> 15)
            # Modulo 65,535 a number is the sum of its 16-bit lanes.
            total = ((lanes & low) - (lanes >> half)) % 0xFFFF
            scores.append(sign * (total - 0xFFFF if total > 0x7FFF else total))
        return scores

    def judge(self, position: Position) -> Chances:
        mover, opponent = map(counts, position)
        own, other = [0] * len(SIDE_FEATURES), [0] * len(SIDE_FEATURES)
        describe(mover, opponent, own)
        describe(opponent, mover, other)
        values, below = own + other, self._first
        lanes = sum(
            map(getitem, compress(self._features, values), filter(None, values)), below.bias
        )
        for layer in self._later:
            positive = lanes & below.signs
            lanes = (lanes & positive - (positive >> 21)) >> 10  # ReLU, less ten bits of fraction.
            units = memoryview(lanes.to_bytes(4 * below.units, "little")).cast("I").tolist()
            lanes = sum(map(mul, filter(None, units), compress(layer.rows, units)), layer.bias)
            below = layer
        wins, points = (lane - (1 << 31) for lane in divmod(lanes, 1 << 32))
        return chances_from(points, wins)


def chances_from(points: int, wins: int) -> Chances:
    """The judge's two outputs as chances."""
    return Chances(
        round(1 / (1 + exp(min(-wins / JUDGE_UNIT, 30))), 6),
        max(-CHECKERS, min(points * POINTS_SCALE / JUDGE_UNIT, CHECKERS)),
    )
