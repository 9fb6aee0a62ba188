"""A game named on the command line."""

import os
import sys
from pathlib import Path
from typing import Any

from game.catalogue import open_record
from game.core.pasted import as_text, holds_record
from game.core.record import MAX_CHARACTERS, check_size
from game.core.session import Session


def read_record(argument: str) -> Session[Any]:
    """Replay the game in a file, in standard input for `-`, or in the argument itself."""
    if argument == "-":
        content = sys.stdin.buffer.read(MAX_CHARACTERS + 1)
    elif holds_record(argument) and not os.path.exists(argument):  # noqa: PTH110 (any length)
        return open_record(argument)
    else:
        with Path(argument).open("rb") as file:
            content = file.read(MAX_CHARACTERS + 1)
    check_size(len(content))
    return open_record(as_text(content))
