"""Write the whole static site into a folder."""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from re import fullmatch

from game.site.build import build
from game.site.folder import write
from game.site.relays import DEFAULT_RELAYS, add_relay_arguments


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument(
        "--address",
        type=_address,
        metavar="URL",
        help="where the site will be published, so that a pasted link shows its picture",
    )
    add_relay_arguments(parser)


def run(folder: Path, address: str | None, relays: list[str] | None) -> None:
    site = build(DEFAULT_RELAYS if relays is None else relays, address or "")
    write(site, folder)
    print(f"Wrote {len(site)} files to {folder}")


def _address(text: str) -> str:
    if not fullmatch(r"https?://[^\s/?#][^\s?#]*", text.strip()):
        raise ArgumentTypeError(f"“{text}” is not an address such as https://example.org/aces/")
    return text.strip().removesuffix("index.html").rstrip("/") + "/"
