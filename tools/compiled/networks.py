"""The networks in floating point, laid out for one position at a time."""

from math import tanh
from typing import Any, NamedTuple

import numpy as np
from numba import extending, types
from numba.cpython.unsafe import numbers
from numpy.typing import NDArray

from game.acey_deucey.bot import inputs
from game.acey_deucey.bot.shapes import RACE_TURNS, Shape
from game.acey_deucey.position import CHECKERS, PLACES
from tools.compiled.boards import OTHER, Board, Whole, kernel, stage_on

Floats = NDArray[np.float32]
Values = NDArray[np.int16]  # One side's value for each feature, then the other's.
Layers = list[Floats]  # A matrix for each layer. Its last row is the bias.

FEATURES = len(inputs.CONTACT)


class Pair(NamedTuple):
    scout: Layers
    judge: Layers


@extending.intrinsic
def _ones(_context: Any, number: Any) -> Any:
    return number(number), lambda _c, builder, _s, given: builder.ctpop(given[0])


_count_ones: Any = _ones
_leading_zeros: Any = numbers.leading_zeros


# Numba's integers lack these two methods, which `describe` uses.
extending.overload_method(types.Integer, "bit_count")(lambda n: lambda n: _count_ones(np.int64(n)))
extending.overload_method(types.Integer, "bit_length")(
    lambda n: lambda n: 64 - _leading_zeros(np.int64(n))
)
for _part in (inputs._shots, inputs._building, inputs._obstacles, inputs._wall):
    extending.register_jitable(_nrt=False)(_part)
_describe: Any = kernel(inputs.describe)
_NOBODY = np.zeros(OTHER, np.int8)


class Layout(NamedTuple):
    """Where each feature's inputs are. A first layer is run as a table of *rows*: one for
    "exactly n" steps of a feature, and one for each unit of excess."""

    steps: Whole
    starts: Whole
    scales: Floats
    size: int  # With the bias.

    @classmethod
    def of(cls, shape: Shape) -> "Layout":
        both = [*shape.features, *[inputs.UNSEEN] * (FEATURES - len(shape.features))] * shape.sides
        starts = np.cumsum([0, *(feature.inputs for feature in both)])
        scales = np.array([1 / span if span else 0 for _, span in both], np.float32)
        return cls(np.array([steps for steps, _ in both]), starts, scales, int(starts[-1]) + 1)

    def rows(self, matrix: Floats) -> Floats:
        rows = matrix.copy()
        _accumulate(rows, self.steps, self.starts, False)
        return rows

    def matrix(self, rows: Floats) -> Floats:
        """The inverse of `rows`."""
        matrix = rows.copy()
        for start, steps in zip(self.starts, self.steps, strict=False):
            matrix[start + 1 : start + steps] = np.diff(rows[start : start + steps], axis=0)
        return matrix

    def by_input(self, by_row: Floats) -> Floats:
        """Turns a gradient for the rows into one for the matrix, in place."""
        _accumulate(by_row, self.steps, self.starts, True)
        return by_row


@kernel
def add(total: Floats, row: Floats, times: float) -> None:
    factor = np.float32(times)
    for unit in range(len(total)):
        total[unit] += factor * row[unit]


@kernel
def _accumulate(rows: Floats, steps: Whole, starts: Whole, backwards: bool) -> None:
    for feature in range(len(steps)):
        for step in range(1, steps[feature]):
            row = starts[feature] + (steps[feature] - 1 - step if backwards else step)
            add(rows[row], rows[row + 1 if backwards else row - 1], 1.0)


class Scratch(NamedTuple):
    values: Values
    rows: Whole
    factors: Floats
    units: Floats
    progress: Floats  # Room for two answers of `foretell`.

    @classmethod
    def new(cls) -> "Scratch":
        most = 1024
        values = np.zeros(2 * FEATURES, np.int16)
        floats = np.zeros(most, np.float32), np.zeros((2, most), np.float32)
        progress = np.zeros((2, 2, RACE_TURNS + 1), np.float32)
        return cls(values, np.zeros(most, np.int64), *floats, progress)


@kernel
def describe(board: Board, values: Values) -> None:
    for at in range(len(values)):
        values[at] = 0
    _describe(board[:OTHER], board[OTHER:], values[:FEATURES])
    _describe(board[OTHER:], board[:OTHER], values[FEATURES:])


@kernel
def active_rows(values: Values, layout: Layout, rows: Whole, factors: Floats) -> int:
    """List the rows that these values use, the bias among them, and say how many they are."""
    rows[0], factors[0], count = layout.size - 1, 1, 1
    for feature in range(len(layout.steps)):
        value, steps, start = values[feature], layout.steps[feature], layout.starts[feature]
        rows[count], factors[count] = start + min(value, steps) - 1, 1
        count += min(value, steps) > 0
        excess = np.float32(value - steps) * layout.scales[feature]
        rows[count], factors[count] = start + steps, excess
        count += excess > 0
    return count


@kernel
def combine(matrix: Floats, rows: Whole, factors: Floats, count: int, total: Floats) -> None:
    """The sum of some rows, each times its factor. Four at a time saves trips to memory."""
    for at in range(count, count + 3):
        rows[at], factors[at] = rows[0], 0
    for unit in range(len(total)):
        total[unit] = 0
    for at in range(0, count, 4):
        a, b, c, d = (
            matrix[rows[at]],
            matrix[rows[at + 1]],
            matrix[rows[at + 2]],
            matrix[rows[at + 3]],
        )
        p, q, r, s = factors[at], factors[at + 1], factors[at + 2], factors[at + 3]
        for unit in range(len(total)):
            total[unit] += p * a[unit] + q * b[unit] + r * c[unit] + s * d[unit]


class Judge(NamedTuple):
    layout: Layout
    first: Floats
    later: tuple[Floats, ...]

    @classmethod
    def of(cls, shape: Shape, layers: Layers) -> "Judge":
        layout = Layout.of(shape)
        return cls(layout, layout.rows(layers[0]), tuple(matrix.copy() for matrix in layers[1:]))


@kernel
def _run(network: Judge, scratch: Scratch) -> int:
    """From `values` to the outputs. Returns which row of `units` holds those."""
    values, rows, factors, units, _ = scratch
    count = active_rows(values, network.layout, rows, factors)
    combine(network.first, rows, factors, count, units[0, : network.first.shape[1]])
    for layer in range(len(network.later)):
        matrix, below = network.later[layer], units[layer % 2]
        rows[0], factors[0], count = len(matrix) - 1, 1, 1
        for unit in range(len(matrix) - 1):
            rows[count], factors[count] = unit, below[unit]
            count += below[unit] > 0
        combine(matrix, rows, factors, count, units[1 - layer % 2, : matrix.shape[1]])
    return len(network.later) % 2


@kernel
def foretell(side: Board, network: Judge, scratch: Scratch, progress: Floats) -> None:
    """After no turns, one turn...: the chance of not having finished, and the checkers left."""
    for at in range(FEATURES):
        scratch.values[at] = 0
    _describe(side, _NOBODY, scratch.values)
    outputs, checkers = scratch.units[_run(network, scratch)], CHECKERS - side[0]
    for kind in range(2):
        whole = progress[kind, 0] = checkers if kind else min(checkers, 1)
        for turn in range(RACE_TURNS):
            output = outputs[kind * RACE_TURNS + turn]
            progress[kind, turn + 1] = whole / (1 + np.exp(-output - output)) if output > -8 else 0


@kernel
def judge(board: Board, judges: tuple[Judge, ...], scratch: Scratch) -> tuple[float, float]:
    """The mover's wins and points, given the judge of each stage."""
    stage = stage_on(board)
    network = judges[stage]
    if not stage:
        describe(board, scratch.values)
        outputs = scratch.units[_run(network, scratch)]
        return (1 + tanh(outputs[0])) / 2, CHECKERS * tanh(outputs[1])
    own, other = scratch.progress[0], scratch.progress[1]
    foretell(board, network, scratch, own)
    foretell(board[OTHER:], network, scratch, other)
    wins = points = 0.0
    for turn in range(RACE_TURNS):
        finishes, loses = own[0, turn] - own[0, turn + 1], other[0, turn] - other[0, turn + 1]
        wins += finishes * other[0, turn]
        points += finishes * other[1, turn] - loses * own[1, turn + 1]
    return wins, points


class Scout(NamedTuple):
    """Places are numbered as on a board whose first side is about to roll."""

    bias: Floats
    totals: Floats  # By place and count: what those checkers add...
    changes: Floats  # ...and what one more would.

    @classmethod
    def of(cls, shape: Shape, layers: Layers) -> "Scout":
        layout = Layout.of(shape)
        rows = layout.rows(layers[0])
        totals = np.zeros((2 * OTHER, CHECKERS + 2, rows.shape[1]), np.float32)
        held = np.arange(1, CHECKERS + 2)
        for side, place in np.ndindex(2, min(len(shape.features), PLACES)):
            feature, table = side * FEATURES + place, totals[side * OTHER + place, 1:]
            steps, start = layout.steps[feature], layout.starts[feature]
            table += rows[start + np.minimum(held, steps) - 1]
            table += np.outer(
                np.maximum(held - steps, 0) * layout.scales[feature], rows[start + steps]
            )
        return cls(rows[-1].copy(), totals, np.diff(totals, axis=1))


@kernel
def scout_output(sums: Floats) -> float:
    """The first half of the units count for the side about to roll, and the rest against it."""
    half, total = len(sums) // 2, np.float32(0)
    against = sums[half:]
    for unit in range(half):
        total += max(sums[unit], np.float32(0)) - max(against[unit], np.float32(0))
    return float(total)
