"""The networks in floating point, and the gradient steps that fit them.

Beside the scout and the judge there is a *seer*, which is not shipped. It learns how lucky each
roll is in a position, so that luck can be taken out of the judge's targets.
"""

from itertools import pairwise

import numpy as np
from numba import njit
from numpy.typing import NDArray

from game.acey_deucey.bot.inputs import PLACE_SLOTS, SIDE_SLOTS, Slot
from game.acey_deucey.bot.network import POINTS_SCALE
from game.acey_deucey.parts import ROLLS

Floats = NDArray[np.float32]
Values = NDArray[np.int16]
Weights = list[Floats]  # A matrix for each layer; its last row is the bias.

JUDGE_LAYERS = (320, 32, 32, 2)
SEER_LAYERS = (128, 2 * len(ROLLS))
JUDGE, SEER = slice(1, 5), slice(5, 7)  # Where each lies in Weights, after the scout.
SCOUT_UNITS = 96
WIN_LOSS_WEIGHT = 0.25
LEVEL_LOSS_WEIGHT = 0.05  # The scout must rank plays; their level matters far less.
ROLL_CHANCES = np.array([ways / 36 for _, ways in ROLLS], np.float32)
LUCK_UNITS = np.array([2, 0.08], np.float32)  # A lucky roll, in points and in wins.
SCOUT_SIGNS = np.repeat(np.array([1, -1], np.float32), SCOUT_UNITS // 2)


class Inputs:
    """Turns slot values into a network's inputs, ending in a constant 1 for the bias."""

    def __init__(self, slots: tuple[Slot, ...]) -> None:
        self.steps = np.array([slot.steps for slot in slots])
        self.scales = np.array([slot.excess_scale for slot in slots], np.float32)
        self.starts = np.cumsum(self.steps + 1) - self.steps - 1
        self.size = int((self.steps + 1).sum()) + 1

    def __call__(self, values: Values) -> Floats:
        inputs = np.zeros((len(values), self.size), np.float32)
        _expand(values, self.steps, self.scales, inputs)
        return inputs

    def rows(self, matrix: Floats) -> Floats:
        """The first layer as a table: the row for "exactly n" steps, then one for each excess."""
        rows = matrix.copy()
        for start, steps, scale in zip(self.starts, self.steps, self.scales, strict=True):
            rows[start : start + steps] = matrix[start : start + steps].cumsum(axis=0)
            rows[start + steps] *= scale
        return rows

    def matrix(self, rows: Floats) -> Floats:
        """The inverse of `rows`."""
        matrix = rows.copy()
        for start, steps, scale in zip(self.starts, self.steps, self.scales, strict=True):
            matrix[start : start + steps] = np.diff(rows[start : start + steps], axis=0, prepend=0)
            matrix[start + steps] /= scale
        return matrix


JUDGE_INPUTS = Inputs(SIDE_SLOTS * 2)
SCOUT_INPUTS = Inputs(PLACE_SLOTS * 2)


@njit(cache=True)
def _expand(values: Values, steps: NDArray[np.int64], scales: Floats, inputs: Floats) -> None:
    for row in range(len(values)):
        at = 0
        for slot in range(len(steps)):
            value = values[row, slot]
            for step in range(min(value, steps[slot])):
                inputs[row, at + step] = 1
            inputs[row, at + steps[slot]] = max(value - steps[slot], 0) * scales[slot]
            at += steps[slot] + 1
        inputs[row, at] = 1


def fresh(random: np.random.Generator) -> Weights:
    weights = [random.normal(0, 0.03, (SCOUT_INPUTS.size, SCOUT_UNITS))]
    for layers in (JUDGE_LAYERS, SEER_LAYERS):
        for fan_in, fan_out in pairwise((JUDGE_INPUTS.size - 1, *layers)):
            weights.append(random.normal(0, fan_in**-0.5, (fan_in + 1, fan_out)))
        weights[-1] *= 0.1
    return [matrix.astype(np.float32) for matrix in weights]


def _forward(layers: Weights, values: Values) -> tuple[list[Floats], Floats]:
    activations = [JUDGE_INPUTS(values)]
    output = activations[0] @ layers[0]
    for matrix in layers[1:]:
        activations.append(np.maximum(output, 0))
        output = activations[-1] @ matrix[:-1] + matrix[-1]
    return activations, output


def _backward(layers: Weights, activations: list[Floats], error: Floats) -> Weights:
    error = error / np.float32(len(error))
    gradients = []
    for matrix, below in zip(layers[:0:-1], activations[:0:-1], strict=True):
        gradients.append(np.vstack([below.T @ error, error.sum(axis=0)]))
        error = (error @ matrix[:-1].T) * (below > 0)
    return [activations[0].T @ error, *reversed(gradients)]


def judge_gradients(layers: Weights, values: Values, targets: Floats) -> tuple[Weights, float]:
    """Gradients of squared error in points plus cross-entropy in wins, and the error in points."""
    activations, output = _forward(layers, values)
    error = np.empty_like(output)
    error[:, 0] = output[:, 0] - targets[:, 0] / POINTS_SCALE
    error[:, 1] = (0.5 + 0.5 * np.tanh(output[:, 1] / 2) - targets[:, 1]) * WIN_LOSS_WEIGHT
    return _backward(layers, activations, error), float(error[:, 0].std()) * POINTS_SCALE


def foreseen_luck(layers: Weights, values: Values, rolls: Values) -> Floats:
    """It averages exactly zero over the rolls, so subtracting it biases no target."""
    luck = _forward(layers, values)[1].reshape(len(values), -1, 2) * LUCK_UNITS
    centred: Floats = luck[np.arange(len(rolls)), rolls] - ROLL_CHANCES @ luck
    return centred


def seer_gradients(layers: Weights, values: Values, rolls: Values, luck: Floats) -> Weights:
    activations, output = _forward(layers, values)
    by_roll, seen = output.reshape(len(values), -1, 2), (np.arange(len(rolls)), rolls)
    error = np.zeros_like(by_roll)
    error[seen] = by_roll[seen] - luck / LUCK_UNITS
    return _backward(layers, activations, error.reshape(output.shape))


def scout_gradient(matrix: Floats, pairs: Values, worths: Floats) -> tuple[Floats, float]:
    """Fit the gap that the judge sees between two plays of one roll."""
    inputs = SCOUT_INPUTS(pairs.reshape(2 * len(pairs), -1))
    hidden = np.maximum(inputs @ matrix, 0)
    miss = (hidden @ SCOUT_SIGNS).reshape(-1, 2) - worths
    gap = miss - miss[:, ::-1]
    error = (np.clip(gap, -0.5, 0.5) + LEVEL_LOSS_WEIGHT * miss).reshape(-1, 1) / len(pairs)
    return inputs.T @ (error * SCOUT_SIGNS * (hidden > 0)), float(np.abs(gap).mean())


@njit(cache=True, fastmath=True)
def adam(matrix: Floats, gradient: Floats, moments: Floats, rate: float) -> None:
    """One Adam step with a little weight decay. `moments[2]` is the average that is shipped."""
    one = np.float32
    weights, slopes = matrix.ravel(), gradient.ravel()
    mean, square, average = moments[0].ravel(), moments[1].ravel(), moments[2].ravel()
    step = one(rate)
    for at in range(len(weights)):
        # The tiny constants keep idle weights out of slow subnormal arithmetic.
        slope = slopes[at] + one(1e-15)
        mean[at] += one(0.1) * (slope - mean[at])
        square[at] += one(0.002) * (slope * slope - square[at])
        change = mean[at] / (np.sqrt(square[at]) + one(1e-7))
        weights[at] -= step * (change + one(0.01) * weights[at])
        average[at] += one(0.002) * (weights[at] - average[at])
