"""Write the whole static site into a folder."""

from argparse import ArgumentParser
from pathlib import Path

from game.site.build import build
from game.site.folder import write
from game.site.relays import DEFAULT_RELAYS, add_relay_arguments


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path)
    add_relay_arguments(parser)


def run(folder: Path, relays: list[str] | None) -> None:
    site = build(DEFAULT_RELAYS if relays is None else relays)
    write(site, folder)
    print(f"Wrote {len(site)} files to {folder}")
