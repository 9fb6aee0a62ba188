"""Rounds trained weights to the whole numbers that the game ships."""

import numpy as np

from game.acey_deucey.bot import weights
from game.acey_deucey.bot.lines import POINT
from game.acey_deucey.bot.network import JUDGE_UNIT
from tools.training.model import JUDGE, JUDGE_INPUTS, SCOUT_INPUTS, Floats, Inputs, Weights


def export(trained: Weights) -> bytes:
    scout, (first, *later) = trained[0], trained[JUDGE]
    matrices = [
        _first_layer(scout, SCOUT_INPUTS, POINT),
        _first_layer(first, JUDGE_INPUTS, JUDGE_UNIT),
        *(matrix * weights.LATER_LAYER_STEP for matrix in later),
    ]
    stored = [(np.rint(matrix) + weights.ZERO).astype("<u2") for matrix in matrices]
    return weights.pack([[row.tobytes() for row in matrix] for matrix in stored])


def row_factors(inputs: Inputs, one: int) -> Floats:
    """The whole number by which the game multiplies each row of a first layer."""
    unit = one // weights.FIRST_LAYER_STEP
    factors = np.full(inputs.size, unit, np.float32)
    factors[inputs.starts + inputs.steps] = np.rint(unit * inputs.scales)
    return factors[:, None]


def _first_layer(matrix: Floats, inputs: Inputs, one: int) -> Floats:
    return inputs.rows(matrix) * one / row_factors(inputs, one)
