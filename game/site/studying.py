"""What `aces hint`, `aces rollout` and `aces review` share."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from game.acey_deucey import Position, Rules, Table
from game.acey_deucey.coach.advice import Advice
from game.acey_deucey.moves import checked_roll
from game.acey_deucey.setup import checked
from game.core.dice import read_roll
from game.core.game import Roll
from game.text.coach import reasons_in_words
from game.text.invalid.coach import out_of_range


def add_roll_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("position", metavar="POSITION", help="as in wait:15/wait:15")
    parser.add_argument("roll", metavar="ROLL", help="as in 6-5")
    parser.add_argument("--rules", default="", help="a preset, or switches with commas")
    add_json_argument(parser)


def add_json_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--json", dest="as_json", action="store_true", help="print JSON")


def number(kind: Callable[[str], float], least: float, most: float) -> Callable[[str], float]:
    """An argument's type: a number within limits."""

    def read(text: str) -> float:
        with suppress(ValueError):
            if least <= kind(text) <= most:
                return kind(text)
        raise ArgumentTypeError(out_of_range(text, least, most))

    return read


def table_after(position: str, roll: str, rules: str) -> Table:
    house = Rules.parse(rules)
    table = Table(house, checked(house, Position.parse(position)), phase="roll")
    return table.apply(Roll(checked_roll(read_roll(roll).faces)))[0]


def table_data(table: Table) -> dict[str, Any]:
    roll = str(Roll(table.roll))
    return {"position": str(table.position), "roll": roll, "rules": str(table.rules)}


def advice_data(advice: Advice) -> dict[str, Any]:
    return {
        "play": str(advice.turn),
        "result": str(advice.turn.result),
        "rolls_again": advice.turn.rolls_again,
        **advice.chances._asdict(),
        "cost": advice.cost,
        "reasons": reasons_in_words(advice.reasons),
    }


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2, allow_nan=False))


@contextmanager
def progress_line(label: str) -> Iterator[Callable[[float], None]]:
    """Shows a share done on standard error: in place on a terminal, else a line each quarter."""
    in_place, shown = sys.stderr.isatty(), -1

    def show(done: float) -> None:
        nonlocal shown
        step = 1 if in_place else 25
        if (percent := int(100 * done) // step * step) > shown:
            shown = percent
            print(f"{label}: {percent}%", end="\r" if in_place else "\n", file=sys.stderr)

    try:
        yield show
    finally:
        if in_place:
            print(" " * (len(label) + 6), end="\r", file=sys.stderr)
