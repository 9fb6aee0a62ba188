from collections import Counter

import pytest

from game.core import fairness
from game.core.dice import Dice, die, read_roll


def test_faces_are_equally_likely():
    seen = Counter(die(Dice.seeded(1).secret, n % 3, n) for n in range(60_000))
    assert sum((seen[face] - 10_000) ** 2 / 10_000 for face in range(1, 7)) < 20.5  # χ², p = 0.001


def test_fresh_secrets_differ_and_seeded_ones_repeat():
    assert Dice.fresh() != Dice.fresh()
    assert Dice.seeded(7) == Dice.seeded("7") != Dice.seeded(8)


@pytest.mark.parametrize("text", ["6-5", "65", " 6 5 ", "6,5", "6–5"])
def test_a_roll_is_read_as_people_type_it(text):
    assert read_roll(text).faces == (6, 5)


def test_the_reading_tells_fair_dice_from_loaded_ones():
    fair = [(a, b) for a in range(1, 7) for b in range(1, 7)]
    assert fairness.reading(fairness.tally(fair, True)).startswith("Nothing unusual")
    assert fairness.reading(fairness.tally(fair + [(6, 6)] * 20, True)).startswith("Unusual")
    assert fairness.reading(fairness.tally(fair[:3], True)).startswith("Too few")


def test_fair_dice_are_seldom_called_unusual():
    def game(seed):
        return [(die(str(seed), 0, n), die(str(seed), 1, n)) for n in range(48)]

    readings = [fairness.reading(fairness.tally(game(seed), True)) for seed in range(400)]
    assert sum(text.startswith("Unusual") for text in readings) <= 8
