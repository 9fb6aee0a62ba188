"""Train the networks, chart their progress, or write them out for the game."""

import argparse
import os
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The other core is busy with self-play.

import numpy as np

from game.acey_deucey.bot import weights
from game.acey_deucey.rules import Rules
from tools.training.export import export, shipped
from tools.training.model import SEER, Weights, fresh
from tools.training.run import Checkpoint, train
from tools.training.self_play import duel


def _shipped_for(preset: str) -> Weights:
    return shipped((weights.FOLDER / f"{preset}.bin").read_bytes())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("command", choices=["train", "curve", "export"])
    parser.add_argument("folder", type=Path, help="where the run keeps its checkpoints")
    parser.add_argument("--games", type=int, default=1_000_000, help="in all, or for each duel")
    parser.add_argument("--rules", type=Rules.parse, default=Rules())
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--start", choices=weights.TUNED_FOR, help="shipped weights to begin from, or to play"
    )
    parser.add_argument("--rate", type=float, default=1e-3, help="Adam's first step size")
    parser.add_argument("--trace", type=float, default=0.75, help="λ at the start")
    options = parser.parse_args()
    latest = options.folder / "latest.pickle"

    if options.command == "train":
        options.folder.mkdir(parents=True, exist_ok=True)
        if latest.exists():
            state = Checkpoint.load(latest)
        else:
            begun = fresh(np.random.default_rng(options.seed))
            if options.start:
                begun = [*_shipped_for(options.start), *begun[SEER]]
            state = Checkpoint(begun, options.rules, options.seed)
        train(state, options.folder, options.games, options.rate, options.trace)
    elif options.command == "curve":
        last = Checkpoint.load(latest)
        kept = map(Checkpoint.load, sorted(options.folder.glob("[0-9]*.pickle")))
        rivals = {f"{state.games:,} games": state.averaged for state in kept}
        if options.start:
            rivals = {options.start: _shipped_for(options.start)}
        for name, rival in rivals.items():
            points = duel(rival, last.averaged, last.rules, options.games // 2)
            print(f"{name:>15} {points:+6.2f} {'#' * round(40 + 4 * points)}")
    else:
        state = Checkpoint.load(latest)
        path = weights.FOLDER / f"{state.rules}.bin"
        print(f"{path.name}: {path.write_bytes(export(state.averaged)):,} bytes")


if __name__ == "__main__":
    main()
