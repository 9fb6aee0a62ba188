"""Print the performance tables, or play two players against each other."""

import argparse

from game.acey_deucey import Rules
from tools.benchmarks import duels, library, moves, page, start_up

TABLES = {
    "moves": moves.measure,
    "python": library.measure_python,
    "command": library.measure_command,
    "start-up": start_up.measure,
    "page": page.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks", description=__doc__)
    parser.add_argument("--only", choices=TABLES, nargs="+", default=TABLES)
    parser.add_argument("--rounds", type=int, default=5, help="for the interleaved comparisons")
    parser.add_argument("--duel", nargs=2, metavar="PLAYER", help=duels.choose.__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--rules", type=Rules.parse, default=Rules())
    options = parser.parse_args()
    if options.duel:
        pairs = duels.duel(tuple(options.duel), options.rules, options.games)
        rows = [(" against ".join(options.duel), duels.summary(pairs)), *duels.calibration(pairs)]
        print("\n".join(f"| {name} | {figure} |" for name, figure in rows))
        return
    for table in options.only:
        print(f"\n| {table.capitalize()} | |\n|---|---|")
        for name, figure in TABLES[table](options.rounds):
            print(f"| {name} | {figure} |", flush=True)


if __name__ == "__main__":
    main()
