"""Trained weights to the whole numbers that the game ships, and back."""

import numpy as np
from numpy.typing import NDArray

from game.acey_deucey.bot import weights
from game.acey_deucey.bot.lines import POINT
from game.acey_deucey.bot.network import JUDGE_UNIT
from tools.training.model import JUDGE, JUDGE_INPUTS, SCOUT_INPUTS, Floats, Inputs, Weights

Whole = NDArray[np.int32]


def export(trained: Weights) -> bytes:
    scout, (first, *later) = trained[0], trained[JUDGE]
    matrices = [
        _first_layer(scout, SCOUT_INPUTS, POINT),
        _first_layer(first, JUDGE_INPUTS, JUDGE_UNIT),
        *(matrix * weights.LATER_LAYER_STEP for matrix in later),
    ]
    stored = [(np.rint(matrix) + weights.ZERO).astype("<u2") for matrix in matrices]
    return weights.pack([[row.tobytes() for row in matrix] for matrix in stored])


def shipped(packed: bytes) -> Weights:
    """The scout and the judge in a file, to train further or to compare with."""
    scout, first, *later = whole_numbers(packed)
    matrices = [
        SCOUT_INPUTS.matrix(scout * row_factors(SCOUT_INPUTS, POINT) / POINT),
        JUDGE_INPUTS.matrix(first * row_factors(JUDGE_INPUTS, JUDGE_UNIT) / JUDGE_UNIT),
        *(matrix / weights.LATER_LAYER_STEP for matrix in later),
    ]
    return [np.asarray(matrix, np.float32) for matrix in matrices]


def whole_numbers(packed: bytes) -> list[Whole]:
    return [
        np.array([np.frombuffer(row, "<u2") for row in rows], np.int32) - weights.ZERO
        for rows in weights.unpack(packed)
    ]


def row_factors(inputs: Inputs, one: int) -> Floats:
    """The whole number by which the game multiplies each row of a first layer."""
    unit = one // weights.FIRST_LAYER_STEP
    factors = np.full(inputs.size, unit, np.float32)
    factors[inputs.starts + inputs.steps] = np.rint(unit * inputs.scales)
    return factors[:, None]


def _first_layer(matrix: Floats, inputs: Inputs, one: int) -> Floats:
    return inputs.rows(matrix) * one / row_factors(inputs, one)
