"""SOAP: Adam, run along the axes in which a matrix's gradients are uncorrelated.

The inputs overlap heavily, and plain Adam is slow to tell them apart.
"""

import numpy as np

from tools.compiled.networks import Floats

MOMENTUM, MEMORY = 0.9, 0.99
DECAY = 0.01
SAMPLE_EVERY, TURN_EVERY = 4, 60  # Steps between updates of the correlations, and of the axes.


class Soap:
    def __init__(self, shape: tuple[int, ...]) -> None:
        self._mean, self._square = np.zeros((2, *shape), np.float32)
        self._correlations = [np.zeros((size, size), np.float32) for size in shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in shape]
        self._steps = 0

    def step(self, matrix: Floats, gradient: Floats, rate: float) -> None:
        if self._steps % SAMPLE_EVERY == 0:
            for correlations, side in zip(self._correlations, (gradient, gradient.T), strict=True):
                correlations += np.float32(0.03) * (side @ side.T - correlations)
        self._steps += 1
        if self._steps % TURN_EVERY == 0 or self._steps in (5, 20):
            self._turn()
        left, right = self._axes
        turned = left.T @ gradient @ right
        turned += np.float32(1e-14)  # Keeps idle weights out of slow subnormal arithmetic.
        self._mean += (1 - MOMENTUM) * (turned - self._mean)
        self._square += (1 - MEMORY) * (turned * turned - self._square)
        warmed = min(self._steps / 40, 1) * (1 - MEMORY**self._steps) ** 0.5
        change = left @ (self._mean / (np.sqrt(self._square) + np.float32(1e-9))) @ right.T
        matrix *= np.float32(1 - rate * DECAY)
        matrix -= np.float32(rate * warmed) * change

    def _turn(self) -> None:
        axes = [np.linalg.eigh(correlations)[1] for correlations in self._correlations]
        left, right = (new.T @ old for new, old in zip(axes, self._axes, strict=True))
        self._mean = left @ self._mean @ right.T
        self._square = left**2 @ self._square @ right.T**2
        self._axes = axes
