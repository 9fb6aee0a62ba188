"""Rank the plays of an Acey-Deucey roll."""

from argparse import ArgumentParser

from game.acey_deucey.bot.evaluator import shipped
from game.acey_deucey.coach.advice import DEPTHS, advise
from game.core.thinking import finish
from game.site import studying
from game.text import coach as text

HINTS = 5


def add_arguments(parser: ArgumentParser) -> None:
    studying.add_roll_arguments(parser)
    parser.add_argument(
        "--depth",
        type=int,
        choices=range(len(DEPTHS)),
        default=1,
        help="rolls to look ahead: 0 as the tutor does, 1 as Expert does (default), or 2",
    )


def run(position: str, roll: str, rules: str, as_json: bool, depth: int) -> None:
    table = studying.table_after(position, roll, rules)
    house = table.rules
    advice = finish(advise(table.position, table.roll, house, shipped(house), HINTS, depth))
    if as_json:
        plays = [*map(studying.advice_data, advice)]
        extra = {"depth": depth, "caveat": text.caveat(house), "plays": plays}
        studying.print_json(studying.table_data(table) | extra)
        return
    width = max(len(str(one.turn)) for one in advice)
    for rank, one in enumerate(advice, 1):
        told = text.figures(one.chances), text.reasons_in_words(one.reasons)
        print(f"{rank}. {one.turn!s:{width}}  {told[0]}  ({told[1]})")
    if caveat := text.caveat(house):
        print(caveat)
