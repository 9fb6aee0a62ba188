"""Train the shipped networks from nothing, solve the bear-offs, and write each preset's file."""

import argparse
from pathlib import Path

from game.acey_deucey.bot import weights
from game.acey_deucey.rules import Rules
from tools.exact import Solution
from tools.training.export import export
from tools.training.recipe import trained


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("folder", type=Path, help="keeps each finished step, to resume from")
    parser.add_argument("--only", choices=weights.TUNED_FOR, nargs="+", default=weights.TUNED_FOR)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for preset in options.only:
        contact, race = (trained(name, options.folder) for name in (preset, f"{preset}-races"))
        path = weights.FOLDER / f"{preset}.bin"
        size = path.write_bytes(export(contact, race, Solution(Rules.parse(preset))))
        print(f"{path.name}: {size:,} bytes")


if __name__ == "__main__":
    main()
