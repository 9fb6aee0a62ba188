"""A network in training: its passes over a batch, and the steps that fit it."""

import numpy as np

from game.acey_deucey.bot.shapes import Shape
from tools.compiled.boards import kernel
from tools.compiled.networks import (
    Floats,
    Layers,
    Layout,
    Scratch,
    Values,
    active_rows,
    add,
    combine,
)
from tools.training.optimiser import Soap

AVERAGING = 0.05  # How far each step moves the averaged weights, which play and are shipped.


class Learner:
    def __init__(self, shape: Shape, layers: Layers) -> None:
        self.layout = Layout.of(shape)
        self.layers = [matrix.copy() for matrix in layers]
        self.averaged = [matrix.copy() for matrix in layers]
        self._optimisers = [Soap(matrix.shape) for matrix in layers]
        self._scratch = Scratch.new()

    def forward(self, values: Values) -> Layers:
        """What each layer puts out. All but the last have been through ReLU."""
        rows = self.layout.rows(self.layers[0])
        outputs = [np.empty((len(values), rows.shape[1]), np.float32)]
        _first_layer(values, self.layout, rows, self._scratch, outputs[0])
        for matrix in self.layers[1:]:
            np.maximum(outputs[-1], 0, out=outputs[-1])
            outputs.append(outputs[-1] @ matrix[:-1] + matrix[-1])
        return outputs

    def correct(self, values: Values, outputs: Layers, error: Floats, rate: float) -> None:
        """Take one step against the gradient of the loss, which is `error` at the last layer."""
        error = error.astype(np.float32) / np.float32(len(error))
        gradients = []
        for matrix, below in zip(self.layers[:0:-1], outputs[-2::-1], strict=True):
            gradients.append(np.vstack([below.T @ error, error.sum(axis=0)]))
            error = error @ matrix[:-1].T
            error *= below > 0
        by_row = np.zeros_like(self.layers[0])
        _first_gradient(values, self.layout, error, self._scratch, by_row)
        gradients.append(self.layout.by_input(by_row))
        for matrix, average, optimiser, gradient in zip(
            self.layers, self.averaged, self._optimisers, reversed(gradients), strict=True
        ):
            optimiser.step(matrix, gradient, rate)
            average += np.float32(AVERAGING) * (matrix - average)


def fresh(shape: Shape, random: np.random.Generator) -> Layers:
    layers = [random.normal(0, size[0] ** -0.5, size) for size in shape.matrices]
    layers[-1] *= 0.2
    return [matrix.astype(np.float32) for matrix in layers]


@kernel
def _first_layer(
    values: Values, layout: Layout, rows: Floats, scratch: Scratch, out: Floats
) -> None:
    for at in range(len(values)):
        count = active_rows(values[at], layout, scratch.rows, scratch.factors)
        combine(rows, scratch.rows, scratch.factors, count, out[at])


@kernel
def _first_gradient(
    values: Values, layout: Layout, error: Floats, scratch: Scratch, by_row: Floats
) -> None:
    for at in range(len(values)):
        for row in range(active_rows(values[at], layout, scratch.rows, scratch.factors)):
            add(by_row[scratch.rows[row]], error[at], scratch.factors[row])
