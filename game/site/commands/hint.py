"""Rank the plays of an Acey-Deucey roll."""

from argparse import ArgumentParser

from game.acey_deucey import Position, Rules
from game.acey_deucey.bot import coach
from game.acey_deucey.moves import checked_roll
from game.acey_deucey.setup import checked
from game.core.dice import read_roll
from game.core.thinking import finish

HINTS = 5


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("position", metavar="POSITION", help="as in wait:15/wait:15")
    parser.add_argument("roll", metavar="ROLL", help="as in 6-5")
    parser.add_argument("--rules", default="", help="a preset, or switches with commas")


def run(position: str, roll: str, rules: str) -> None:
    house = Rules.parse(rules)
    start, faces = checked(house, Position.parse(position)), checked_roll(read_roll(roll).faces)
    advice = finish(coach.advise(start, faces, house, HINTS))
    width = max(len(str(one.turn)) for one in advice)
    for rank, one in enumerate(advice, 1):
        print(f"{rank}. {one.turn!s:{width}}  {one.figures}  ({one.reason})")
    if caveat := coach.caveat(house):
        print(caveat)
