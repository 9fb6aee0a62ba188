"""The games there are, and opening a record of either from whatever form it came in."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from game.aces import ACES
from game.acey_deucey import ACEY_DEUCEY
from game.core.errors import IllegalError, InvalidError
from game.core.game import Game
from game.core.record import Record, check_size
from game.core.session import Session
from game.core.thinking import Thinking
from game.text.invalid import records

GAMES: dict[str, Game[Any]] = {game.name: game for game in (ACES, ACEY_DEUCEY)}


def game_named(name: str) -> Game[Any]:
    key = "-".join(name.lower().replace("_", " ").split())
    if key not in GAMES:
        raise InvalidError(records.unknown_game(name, GAMES))
    return GAMES[key]


def replay(record: Record) -> Session[Any]:
    game = game_named(record.game)
    return Session(game, record._replace(game=game.name))


def replaying(record: Record) -> Thinking[Session[Any]]:
    """As `replay`, with pauses."""
    session = replay(record._replace(actions=()))
    yield from session.replaying(record.actions)
    return session


def open_record(text: str) -> Session[Any]:
    """Replay the link or text record that a text holds, whatever else is in it.

    A refusal is a ValueError that gives the place and the cause.
    """
    from game.core import link, pasted, transcript  # No table needs these to start.

    check_size(len(text))
    refusals: list[ValueError] = []
    candidates: Iterable[str | pasted.Lines] = chain(
        pasted.links_in(text), pasted.transcripts_in(text)
    )
    for found in candidates:
        try:
            if isinstance(found, str):
                return replay(link.read_link(found))
            return transcript.read_transcript(found, game_named)
        except (InvalidError, IllegalError) as refusal:
            refusals.append(refusal)
    raise refusals[0] if refusals else pasted.nothing_found(text)
