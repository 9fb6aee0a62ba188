"""The steps that make the shipped networks from nothing. Each trains a scout and a judge."""

import pickle
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from game.acey_deucey.bot.shapes import CONTACT_JUDGE, CONTACT_SCOUT, RACE_JUDGE, RACE_SCOUT
from game.acey_deucey.rules import PRESETS
from tools.compiled.networks import ROUGH_JUDGE, Pair
from tools.training.fitting import Schedule, fit_by_self_play
from tools.training.learner import fresh
from tools.training.solitaire import fit_solitaire


class Step(NamedTuple):
    preset: str
    kind: Literal["contact", "rough race", "race"]
    schedule: Schedule
    seed: int
    after: str = ""  # The step whose networks it trains further.
    races: str = ""  # The step whose networks value the race that ends a game in contact.


RECIPE = {
    "rough-races": Step("standard", "rough race", Schedule(100, 0.008, 1.0), 1),
    "first": Step("standard", "contact", Schedule(240, 0.0025, 0.88, 1250), 2, "", "rough-races"),
    "second": Step("standard", "contact", Schedule(660, 0.002, 0.74), 3, "first", "rough-races"),
    "first-races": Step("standard", "race", Schedule(200, 0.008, 0.95), 4),
    "standard-races": Step(
        "standard", "race", Schedule(300, 0.003, 0.9, drill=True), 9, "first-races"
    ),
    "navy-races": Step("navy", "race", Schedule(400, 0.005, 0.95), 5, "first-races"),
    "european-races": Step(
        "european", "race", Schedule(240, 0.004, 0.95, drill=True), 6, "navy-races"
    ),
    "standard": Step(
        "standard", "contact", Schedule(280, 0.0007, 0.68), 10, "second", "standard-races"
    ),
    "navy": Step("navy", "contact", Schedule(200, 0.001, 0.8), 7, "second", "navy-races"),
    "european": Step(
        "european", "contact", Schedule(200, 0.001, 0.8), 8, "second", "european-races"
    ),
}


def trained(name: str, folder: Path) -> Pair:
    """A step's networks: read from the folder if it has been taken, or else trained and kept."""
    path, step = folder / f"{name}.pickle", RECIPE[name]
    if not path.exists():
        pair = trained(step.after, folder) if step.after else untrained(step.kind)
        races = trained(step.races, folder) if step.races else None
        for latest, progress in take(step, pair, races):
            print(f"{name}: {progress}", flush=True)
            path.with_suffix(".draft").write_bytes(pickle.dumps(latest))
        path.with_suffix(".draft").replace(path)
    saved: Pair = pickle.loads(path.read_bytes())
    return saved


def take(step: Step, pair: Pair, races: Pair | None) -> Iterator[tuple[Pair, str]]:
    """The networks so far and a line on their progress, now and then and at the end."""
    if step.kind == "race":
        return fit_solitaire(PRESETS[step.preset], pair, step.schedule, step.seed)
    return fit_by_self_play(PRESETS[step.preset], pair, races, step.schedule, step.seed)


def untrained(kind: str) -> Pair:
    random = np.random.default_rng(0)
    shapes = (CONTACT_SCOUT, RACE_SCOUT, CONTACT_JUDGE, ROUGH_JUDGE, RACE_JUDGE)
    scout, race_scout, judge, rough, race = (fresh(shape, random) for shape in shapes)
    if kind == "contact":
        return Pair(scout, judge)
    return Pair(race_scout, race if kind == "race" else rough)
