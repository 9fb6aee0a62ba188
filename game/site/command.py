"""Play, build and study Aces and Acey-Deucey."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from game.acey_deucey import Position, Rules
from game.acey_deucey.bot import coach
from game.acey_deucey.moves import checked_roll
from game.acey_deucey.setup import under
from game.catalogue import open_record
from game.core.dice import read_roll
from game.core.errors import InvalidError
from game.core.link import PREFIX
from game.core.record import MAX_CHARACTERS
from game.core.thinking import finish
from game.core.words import counted
from game.site.sources import BuildError

HINTS = 5


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="aces", description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    parsers = {}
    for action in (serve, build, hint, verify):
        name, told = action.__name__, action.__doc__
        parsers[name] = commands.add_parser(name, help=told, description=told)
        parsers[name].set_defaults(action=action)
    parsers["serve"].add_argument("--port", type=int, default=8000, help="0 picks a free one")
    parsers["build"].add_argument("folder", metavar="DIR", type=Path)
    parsers["hint"].add_argument("position", metavar="POSITION", help="as in wait:15/wait:15")
    parsers["hint"].add_argument("roll", metavar="ROLL", help="as in 6-5")
    parsers["hint"].add_argument("--rules", default="", help="a preset, or switches with commas")
    parsers["verify"].add_argument("record", metavar="RECORD", help="a text file, or a link")
    options = vars(parser.parse_args(arguments))
    try:
        options.pop("action")(**options)
    except (ValueError, OSError, BuildError) as error:
        sys.exit(f"aces: {error}")


def serve(port: int) -> None:
    """Build the site and serve it on this machine."""
    from game.site.build import build as built  # Only these commands pay for importing the build.
    from game.site.server import Server

    try:
        server = Server({}, port)
    except (OSError, OverflowError) as error:
        raise BuildError(f"port {port} cannot be used ({error}); try --port 0") from None
    print("Building…", file=sys.stderr)
    server.site = built()
    print(f"Play at {server.address} (Ctrl+C stops)", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


def build(folder: Path) -> None:
    """Write the whole static site into a folder."""
    from game.site.build import build as built
    from game.site.folder import write

    site = built()
    write(site, folder)
    print(f"Wrote {len(site)} files to {folder}")


def hint(position: str, roll: str, rules: str) -> None:
    """Rank the plays of an Acey-Deucey roll."""
    house = Rules.parse(rules)
    start, faces = under(house, Position.parse(position)), checked_roll(read_roll(roll).faces)
    advice = finish(coach.advise(start, faces, house, HINTS))
    width = max(len(str(one.turn)) for one in advice)
    for rank, one in enumerate(advice, 1):
        print(f"{rank}. {one.turn!s:{width}}  {one.figures}  ({one.reason})")
    if caveat := coach.caveat(house):
        print(caveat)


def verify(record: str) -> None:
    """Replay a game, and check every roll against its secret."""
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
