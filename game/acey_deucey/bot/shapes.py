"""What a preset's file holds: two networks for contact, two for races, and the bear-offs."""

from math import comb
from typing import NamedTuple

from game.acey_deucey.bot import inputs
from game.acey_deucey.position import HOME


class Shape(NamedTuple):
    """What a network sees of each of its sides, and the units in each of its layers."""

    features: tuple[inputs.Feature, ...]
    layers: tuple[int, ...]
    sides: int = 2

    @property
    def matrices(self) -> list[tuple[int, int]]:
        """Each layer's rows and columns. The last row is its bias."""
        below = (self.sides * sum(feature.inputs for feature in self.features), *self.layers)
        return [(size + 1, units) for size, units in zip(below, self.layers, strict=False)]


RACE_TURNS = 48  # How far ahead a side's progress is foretold. Next to no race lasts longer.

CONTACT_SCOUT = Shape(inputs.CONTACT_PLACES, (128,))
CONTACT_JUDGE = Shape(inputs.CONTACT, (384, 64, 32, 2))
RACE_SCOUT = Shape(inputs.RACE_PLACES, (64,))
RACE_JUDGE = Shape(inputs.RACE, (192, 64, 64, 2 * RACE_TURNS), sides=1)
NETWORKS = (CONTACT_SCOUT, CONTACT_JUDGE, RACE_SCOUT, RACE_JUDGE)

BEAR_OFF_CHECKERS = 8  # The most that a side has, all at home, in the table of bear-offs.
BEAR_OFF_FACTORS = 18  # The numbers stored for each side.
BEAR_OFF_MATRICES = [
    (comb(BEAR_OFF_CHECKERS + HOME, HOME), BEAR_OFF_FACTORS),
    *[(BEAR_OFF_FACTORS, BEAR_OFF_FACTORS)] * 2,
]
