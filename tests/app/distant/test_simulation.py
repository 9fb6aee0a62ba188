"""A thousand games over a bad network: 996 from short positions, and 4 whole ones."""

import pytest

from game.app.distant.wire import Terms
from game.catalogue import replay
from tests.friends import Simulation
from tests.games import EVERY_RULES

SHORT = ("3,2,1/3,2,1", "7,2/7,1", "4,2,1/4,3", "9/3,2,1")


def check(simulation):
    hosts, guests = simulation.records
    assert hosts == guests
    assert len(hosts) == simulation.games
    # Only a seat that moves on two devices at once ever has a message refused.
    assert set(simulation.faults) <= ({"changed-past"} if simulation.second_devices else set())
    for record in hosts.values():
        assert replay(record).state.outcome


@pytest.mark.parametrize("batch", range(4))
def test_both_sides_end_with_the_same_records(batch):
    for seed in range(83 * batch, 83 * (batch + 1)):
        terms = Terms(str(EVERY_RULES[seed % 64]), seed % 3, SHORT[seed % len(SHORT)])
        check(Simulation(seed, terms, games=3).run())


@pytest.mark.parametrize("seed", range(4))
def test_whole_games_end_with_the_same_record(seed):
    terms = Terms(("standard", "navy", "european")[seed % 3])
    check(Simulation(seed, terms, games=1, upsets=0.002).run())
