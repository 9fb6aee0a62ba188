"""Print the performance tables, or play two players against each other."""

import argparse
from importlib import import_module
from pkgutil import iter_modules

from game.acey_deucey import Rules
from tools import benchmarks
from tools.benchmarks import duels

MODULES = [
    module.name.replace("_", "-")
    for module in iter_modules(benchmarks.__path__)
    if module.name != "__main__"
]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks", description=__doc__)
    parser.add_argument("--only", choices=MODULES, nargs="+", default=MODULES)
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
    for name in options.only:
        print_tables(name, options.rounds)


def print_tables(name: str, rounds: int) -> None:
    """Each function of a module whose name starts with `measure` yields the rows of one table."""
    module = import_module(f"{benchmarks.__name__}.{name.replace('-', '_')}")
    for function, measure in vars(module).items():
        if function.startswith("measure") and measure.__module__ == module.__name__:
            title = function.partition("_")[2].replace("_", " ") or name
            print(f"\n| {title.capitalize()} | |\n|---|---|")
            for row, figure in measure(rounds):
                print(f"| {row} | {figure} |", flush=True)


if __name__ == "__main__":
    main()
