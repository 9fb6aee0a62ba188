"""Drop the puzzles that the coach no longer agrees with, and mine more until the set is full."""

import sys
from argparse import ArgumentParser
from itertools import islice
from pathlib import Path

from game.acey_deucey.bot.evaluator import shipped
from game.acey_deucey.rules import STANDARD
from game.learning import puzzles
from tools.puzzles.mining import holds, in_daily_order, mine

SET = Path(puzzles.__file__).with_name(puzzles.FILE)


def main() -> None:
    parser = ArgumentParser("python -m tools.puzzles", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="decides the games and the rollouts")
    parser.add_argument("--count", type=int, default=760, help="how many puzzles make a full set")
    parser.add_argument("--games", type=int, default=1000, help="the most games to play")
    parser.add_argument("--file", type=Path, default=SET)
    options = parser.parse_args()

    evaluator = shipped(STANDARD)
    before = puzzles.read(options.file.read_text()) if options.file.exists() else []
    kept = [one for one in before if holds(one, evaluator)]
    print(f"{len(kept)} of {len(before)} puzzles still hold", file=sys.stderr)
    found = mine(options.seed, range(options.games), kept, evaluator)
    try:
        for puzzle in islice(found, max(options.count - len(kept), 0)):
            kept.append(puzzle)
            print(len(kept), puzzle, file=sys.stderr)
    finally:  # An interrupted run keeps what it has found.
        options.file.write_text("".join(f"{one}\n" for one in in_daily_order(kept)), newline="\n")


if __name__ == "__main__":
    main()
