"""Trained networks and solved bear-offs to the whole numbers that the game ships, and back."""

import numpy as np

from game.acey_deucey.bot import bear_off, weights
from game.acey_deucey.bot.network import JUDGE_BITS, SCOUT_BITS, excess_factor
from game.acey_deucey.bot.shapes import BEAR_OFF_FACTORS, NETWORKS, Shape
from game.acey_deucey.bot.weights import ZERO, Matrix
from game.acey_deucey.position import remaining
from tools.compiled.networks import Floats, Layout, Pair
from tools.exact import Solution

# Binary places in each network's first layer. Fewer make a smaller file.
FIRST_BITS = (8, 8, 9, 9)
LATER_BITS = 10
LANE_BITS = (SCOUT_BITS, JUDGE_BITS) * 2
FACTOR_BITS, FORM_BITS = 10, 14
WINS_WEIGHT = 5  # An error in the chance of winning counts as so many times that in points.


def export(contact: Pair, race: Pair, solution: Solution) -> bytes:
    return weights.pack([*store(contact, race), compress(solution)])


def store(contact: Pair, race: Pair) -> list[list[Matrix]]:
    return [
        [
            _matrix(Layout.of(shape).rows(first) / _row_scales(shape, bits, lane), bits),
            *(_matrix(matrix, LATER_BITS) for matrix in later),
        ]
        for shape, bits, lane, (first, *later) in zip(
            NETWORKS, FIRST_BITS, LANE_BITS, contact + race, strict=True
        )
    ]


def networks_in(packed: bytes) -> tuple[Pair, Pair]:
    """Those for contact and those for races, just as the game reads them."""
    networks = []
    for shape, lane, (first, *later) in zip(
        NETWORKS, LANE_BITS, weights.unpack(packed), strict=False
    ):
        rows = _floats(first) * _row_scales(shape, first.bits, lane)
        networks.append([Layout.of(shape).matrix(rows), *map(_floats, later)])
    return Pair(*networks[:2]), Pair(*networks[2:])


def compress(solution: Solution) -> list[Matrix]:
    """The leading eigenvectors of both tables, as rows and as columns, are the sides' numbers."""
    order = [solution.index[side] for side in bear_off.sides()]
    checkers = np.array([*map(remaining, bear_off.sides())])
    # Endings with few checkers are rare in the table and common in games.
    care = np.where(checkers, np.bincount(checkers)[checkers] ** -0.2, 1e-3).astype(np.float32)
    tables = [solution.values[order][:, order, kind] * np.outer(care, care) for kind in (0, 1)]
    weighted = (WINS_WEIGHT * tables[0], tables[1])
    basis = np.random.default_rng(0).normal(size=(len(order), 3 * BEAR_OFF_FACTORS))
    for _ in range(4):
        basis = np.linalg.qr(basis)[0].astype(np.float32)
        basis = np.sum([t @ (t.T @ basis) + t.T @ (t @ basis) for t in weighted], 0, np.float64)
    axes, sizes, _ = np.linalg.svd(basis, full_matrices=False)
    factors = (axes * sizes**0.25)[:, :BEAR_OFF_FACTORS] / care[:, None]
    factors[checkers == 0] = 0  # A side that has won is never looked up.
    stored = _matrix(factors, FACTOR_BITS)
    inverse = np.linalg.pinv(_floats(stored) * care[:, None].astype(np.float64))
    return [stored, *(_matrix(inverse @ table @ inverse.T, FORM_BITS) for table in tables)]


def _row_scales(shape: Shape, bits: int, lane_bits: int) -> Floats:
    """The game multiplies a row for excess by a whole number, and the row makes up for that."""
    shift, scales = lane_bits - bits, []
    for feature in shape.features * shape.sides:
        scales += [1.0] * feature.steps
        if feature.span:
            scales.append(excess_factor(feature, shift) * feature.span / (1 << shift))
    return np.array([*scales, 1], np.float32)[:, None]


def _matrix(floats: Floats, bits: int) -> Matrix:
    whole = np.rint(floats * (1 << bits)) + ZERO
    if whole.min() < 0 or whole.max() > 0xFFFF:
        raise OverflowError(f"{np.abs(floats).max()} does not fit with {bits} binary places")
    data = whole.astype("<u2").tobytes()
    return Matrix(bits, floats.shape[1], data[::2], data[1::2])


def _floats(matrix: Matrix) -> Floats:
    whole = np.array([matrix.numbers(at) for at in range(matrix.height)], np.float32)
    return whole / np.float32(1 << matrix.bits)
