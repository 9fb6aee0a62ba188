from functools import cache
from itertools import product
from math import factorial, prod
from random import Random

import numpy as np
import pytest

from game.aces import Roll, Rules, Table, odds


@cache
def exact(ending):
    """Every three-player chance, solved from the engine's own transitions."""
    known = {}
    for total in range(1, 16):
        hands = [
            dice for dice in product(range(total + 1), repeat=3) if sum(dice) == total and dice[0]
        ]
        index = {dice: 3 * n for n, dice in enumerate(hands)}
        system, gains = np.eye(3 * len(hands)), np.zeros(3 * len(hands))
        for dice, row in index.items():
            table = Table(Rules("clockwise", ending), dice, order=(0, 1, 2))
            for leaving in product(range(dice[0] + 1), repeat=3):
                if (staying := dice[0] - sum(leaving)) < 0:
                    continue
                ways = factorial(dice[0]) / prod(map(factorial, (*leaving, staying))) * 3**staying
                faces = (1,) * leaving[0] + (2,) * leaving[1] + (5,) * leaving[2] + (3,) * staying
                after, chance = table.apply(Roll(faces))[0], ways / 6 ** dice[0]
                turned = after.dice[after.seat :] + after.dice[: after.seat]
                for seat in range(3):
                    then = (seat - after.seat) % 3
                    if after.outcome:
                        gains[row + seat] += chance * (seat == 0)
                    elif turned in index:
                        system[row + seat, index[turned] + then] -= chance
                    else:
                        gains[row + seat] += chance * known[turned][then]
        known |= dict(zip(hands, np.linalg.solve(system, gains).reshape(-1, 3), strict=True))
    return known


def test_the_engine_gives_the_published_exact_chances():
    assert exact("own-last-die")[5, 5, 5].round(5).tolist() == [0.36783, 0.33199, 0.30018]
    assert exact("last-die-wins")[5, 5, 5].round(5).tolist() == [0.33336, 0.33331, 0.33333]


@pytest.mark.parametrize("ending", ["own-last-die", "last-die-wins"])
def test_odds_for_three_are_within_one_percentage_point_of_exact(ending):
    for dice in [(5, 5, 5), (1, 0, 0), *Random(1).sample(sorted(exact(ending)), 25)]:
        table = Table(Rules("clockwise", ending), dice, order=(0, 1, 2))
        assert odds(table) == pytest.approx(exact(ending)[dice], abs=0.01)


@pytest.mark.parametrize(
    ("dice", "ending"), [("1,4,0,2,3", "own-last-die"), ("1,0,0,2,0,0,1", "last-die-pays")]
)
def test_odds_for_more_are_within_two_points_of_a_long_simulation(dice, ending):
    start, random = Table.parse(dice, Rules(ending=ending)), Random(1)
    start = start._replace(order=(0, *reversed(start.order[1:])))
    decided = np.zeros(len(start.dice))
    for _ in range(12_000):
        table = start
        while table.throw:
            table, _ = table.apply(Roll(tuple(random.choices(range(1, 7), k=table.throw.dice))))
        decided[table.seat] += 1
    assert odds(start) == pytest.approx(decided / decided.sum(), abs=0.02)
