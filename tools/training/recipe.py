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
from tools.training.solitaire import fit_solitaire


class Step(NamedTuple):
    preset: str
    schedule: Schedule
    seed: int
    after: str = ""  # The step whose networks it trains further.
    races: str = ""  # For contact, the step whose networks value the race that ends a game.


RECIPE = {
    "standard-races": Step("standard", Schedule(600, 0.007, 0.95), 1),
    "navy-races": Step("navy", Schedule(350, 0.004, 0.95), 2, "standard-races"),
    "european-races": Step("european", Schedule(1000, 0.004, 0.95), 3, "navy-races"),
    "first": Step("standard", Schedule(200, 0.003, 0.92), 4, "", "standard-races"),
    "second": Step("standard", Schedule(1800, 0.0018, 0.76), 5, "first", "standard-races"),
    "standard": Step("standard", Schedule(1300, 0.0009, 0.66), 8, "second", "standard-races"),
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
    if races is None:
        return fit_solitaire(PRESETS[step.preset], pair, step.schedule, step.seed)
    return fit_by_self_play(PRESETS[step.preset], pair, races, step.schedule, step.seed)


def untrained(in_contact: bool) -> Pair:
    random = np.random.default_rng(0)
    shapes = (CONTACT_SCOUT, CONTACT_JUDGE) if in_contact else (RACE_SCOUT, RACE_JUDGE)
    return Pair(*(fresh(shape, random) for shape in shapes))
