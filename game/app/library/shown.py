"""A game to look at rather than to play: one from the library, or one that was sent."""

from copy import copy
from typing import Any

from game.app.address import Address
from game.app.app import App
from game.app.library.opening import upgrade_saves
from game.app.library.service import open_library
from game.catalogue import open_record
from game.core.errors import InvalidError, refusing_at
from game.core.record import seated_apart
from game.core.session import Session
from game.text.library import saving, sharing
from game.text.words import YOU


async def session_to_show(app: App, address: Address) -> tuple[Session[Any], str]:
    """The game that an address holds or names, and its key if the library has it."""
    library = app.service(open_library)
    upgrade_saves(library)
    with refusing_at(sharing.CANNOT_OPEN):
        if address.fragment:
            sent = open_record(f"#{address.fragment}")
            own = await library.copies(sent.heading.id) if sent.heading.id else []
            same = (one.summary.key for one in own if one.record.actions == sent.record.actions)
            if not (key := next(same, "")):
                return as_others_see(sent), ""
        elif not (key := address.id):
            raise InvalidError(sharing.NOTHING_TO_OPEN)
        session = await library.session(key)
    if not session:
        raise InvalidError(saving.MISSING if library.is_whole else saving.UNREACHABLE)
    return session, key


def as_others_see(session: Session[Any], name: str = "") -> Session[Any]:
    """The game with its "You" given a name, or else called by the seat's number."""
    seats = (
        seat._replace(name=name) if seat.name == YOU else seat for seat in session.heading.seats
    )
    renamed = copy(session)
    renamed.heading = session.heading._replace(seats=seated_apart(tuple(seats)))
    return renamed
