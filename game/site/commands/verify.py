"""Replay a game, and check every roll against its secret."""

from argparse import ArgumentParser
from pathlib import Path

from game.catalogue import open_record
from game.core.errors import InvalidError
from game.core.link import PREFIX
from game.core.record import MAX_CHARACTERS
from game.core.words import counted


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("record", metavar="RECORD", help="a text file, or a link")


def run(record: str) -> None:
    if PREFIX not in record:
        with Path(record).open(encoding="utf-8-sig") as file:
            record = file.read(MAX_CHARACTERS + 1)
    session = open_record(record)
    dice = session.heading.dice
    print(f"{session.game.title}: all {len(session.history)} actions are legal.")
    if dice.kind == "real":
        raise InvalidError("the players rolled real dice, so the rolls cannot be checked")
    if not dice.secret:
        raise InvalidError(
            "the rolls cannot be checked until the game is over and shows its secret"
        )
    given = min(max(len(dice.script), dice.inherited), session.rolls)
    print(f"Fingerprint {dice.fingerprint} matches the secret.")
    print(f"{counted(session.rolls - given, 'roll')} came from that secret.")
    if given:
        print(f"The first {given} did not: they were scripted, or taken over from another game.")
    if dice.kind == "seeded":
        print("The secret came from a seed, so anyone who knew the seed knew the dice.")
