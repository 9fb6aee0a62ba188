"""The games there are, and opening a record of either from whatever form it came in."""

from typing import Any

from game.aces import ACES
from game.acey_deucey import ACEY_DEUCEY
from game.core.errors import InvalidError, quoted
from game.core.game import Game
from game.core.link import PREFIX, read_link
from game.core.record import Record
from game.core.session import Session
from game.core.transcript import read_transcript

GAMES: dict[str, Game[Any]] = {game.name: game for game in (ACES, ACEY_DEUCEY)}


def game_named(name: str) -> Game[Any]:
    key = "-".join(name.lower().replace("_", " ").split())
    if key not in GAMES:
        raise InvalidError(f"{quoted(name)} is not a game here; use {' or '.join(GAMES)}")
    return GAMES[key]


def replay(record: Record) -> Session[Any]:
    game = game_named(record.game)
    return Session(game, record._replace(game=game.name))


def open_record(text: str) -> Session[Any]:
    """Replay a link or a text record. A refusal is a ValueError that gives the place and cause."""
    if PREFIX in "".join(text.strip().splitlines()[:1]):
        return replay(read_link(text))
    return read_transcript(text, game_named)
