"""The steps that make the shipped networks from nothing. Each trains a scout and a judge."""

import pickle
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.acey_deucey.bot.shapes import CONTACT_JUDGE, CONTACT_SCOUT, RACE_JUDGE, RACE_SCOUT
from game.acey_deucey.rules import PRESETS
from tools.compiled.networks import Pair
from tools.training.fitting import Schedule, fit_by_self_play
from tools.training.learner import fresh
from tools.training.polishing import polish
from tools.training.solitaire import fit_solitaire

# Ways of playing a part that another follows. With few, some turns are never played in full.
ROUGH_BREADTH, POLISHED_BREADTH = 2, 6


class Step(NamedTuple):
    preset: str
    schedule: Schedule
    seed: int
    after: str = ""  # The step whose networks it trains further.
    races: str = ""  # For contact, the step whose networks value the race that ends a game.
    polishes: bool = False  # Its targets are searched more widely, and cost more.


RECIPE = {
    "standard-rough": Step("standard", Schedule(600, 0.007, 0.95), 1),
    "navy-rough": Step("navy", Schedule(350, 0.004, 0.95), 2, "standard-rough"),
    "european-rough": Step("european", Schedule(1000, 0.004, 0.95), 3, "navy-rough"),
    "standard-races": Step("standard", Schedule(250, 0.0015, 0.95), 10, "standard-rough", "", True),
    "navy-races": Step("navy", Schedule(300, 0.002, 0.95), 11, "navy-rough", "", True),
    "european-races": Step("european", Schedule(500, 0.002, 0.95), 12, "european-rough", "", True),
    "first": Step("standard", Schedule(200, 0.003, 0.92), 4, "", "standard-rough"),
    "second": Step("standard", Schedule(1800, 0.0018, 0.76), 5, "first", "standard-rough"),
    "third": Step("standard", Schedule(1300, 0.0009, 0.66), 8, "second", "standard-rough"),
    "standard": Step("standard", Schedule(1600, 0.0005, 0.8), 9, "third", "standard-rough", True),
    "navy": Step("navy", Schedule(240, 0.001, 0.8), 6, "standard", "navy-races"),
    "european": Step("european", Schedule(240, 0.001, 0.8), 7, "standard", "european-races"),
}


def trained(name: str, folder: Path) -> Pair:
    """A step's networks: read from the folder if it has been taken, or else trained and kept."""
    path, step = folder / f"{name}.pickle", RECIPE[name]
    if not path.exists():
        pair = trained(step.after, folder) if step.after else untrained(in_contact=bool(step.races))
        races = trained(step.races, folder) if step.races else None
        for latest, progress in take(step, pair, races):
            print(f"{name}: {progress}", flush=True)
            path.with_suffix(".draft").write_bytes(pickle.dumps(latest))
        path.with_suffix(".draft").replace(path)
    saved: Pair = pickle.loads(path.read_bytes())
    return saved


def take(step: Step, pair: Pair, races: Pair | None) -> Iterator[tuple[Pair, str]]:
    """The networks so far and a line on their progress, now and then and at the end."""
    rules = PRESETS[step.preset]
    if races is None:
        breadth = POLISHED_BREADTH if step.polishes else ROUGH_BREADTH
        return fit_solitaire(rules, pair, step.schedule, step.seed, breadth)
    fit = polish if step.polishes else fit_by_self_play
    return fit(rules, pair, races, step.schedule, step.seed)


def untrained(in_contact: bool) -> Pair:
    random = np.random.default_rng(0)
    shapes = (CONTACT_SCOUT, CONTACT_JUDGE) if in_contact else (RACE_SCOUT, RACE_JUDGE)
    return Pair(*(fresh(shape, random) for shape in shapes))
