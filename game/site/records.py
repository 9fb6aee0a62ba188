"""A game named on the command line."""

from pathlib import Path
from typing import Any

from game.catalogue import open_record
from game.core.link import PREFIX
from game.core.record import MAX_CHARACTERS
from game.core.session import Session


def read_record(argument: str) -> Session[Any]:
    """Replay a link, or the text file at a path."""
    if PREFIX in argument:
        return open_record(argument)
    with Path(argument).open(encoding="utf-8-sig") as file:
        return open_record(file.read(MAX_CHARACTERS + 1))
