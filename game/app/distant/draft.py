"""How far a table has got, so that a reload neither repeats a turn nor takes back a move."""

import re
from contextlib import suppress

from game.acey_deucey import ACEY_DEUCEY, Table
from game.app.distant.shared_game import SharedGame
from game.app.library.stores import LocalStore
from game.core.errors import IllegalError, InvalidError
from game.core.session import Session


def keep_draft(notes: LocalStore, game: SharedGame, session: Session[Table]) -> None:
    """The game's id, how many agreed actions have been shown, and this seat's own since."""
    words = session.record.actions
    shown = min(len(words), len(game.record.actions))
    draft = session.heading.id, str(shown), *words[shown:]
    notes.write(_key(game.side.exchange_id.hex()), " ".join(draft))


def resume_draft(notes: LocalStore, game: SharedGame) -> Session[Table]:
    """The game up to where the friend's unseen turn begins, or with this seat's turn part made."""
    record = game.record
    kept = notes.read(_key(game.side.exchange_id.hex())) or ""
    found = re.fullmatch(rf"{record.id} ([0-9]+)(.*)", kept)
    seen = int(found[1]) if found else 0
    if found and seen == len(record.actions) and not game.outcome:
        with suppress(IllegalError, InvalidError):  # Another device may have played on otherwise.
            words = *record.actions, *found[2].split()
            return Session(ACEY_DEUCEY, record._replace(actions=words))
    start = len(record.actions) if game.was_resigned else max(seen, game.own_actions_end)
    return Session(ACEY_DEUCEY, record._replace(actions=record.actions[:start]))


def forget_draft(notes: LocalStore, id: str) -> None:
    notes.write(_key(id), None)


def _key(id: str) -> str:
    return f"friend-turn:{id}"
