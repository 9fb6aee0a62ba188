"""Which game an address brings to the table."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game.app.library.copies import Copy
from game.app.library.keeper import Keeper
from game.app.library.library import Library
from game.app.library.stores import StorageError
from game.catalogue import GAMES
from game.core.errors import IllegalError, InvalidError
from game.core.session import Session


async def game_for(
    library: Library, game: str, origin: str, key: str, new: Callable[[], Session[Any]]
) -> Keeper:
    """The game that `key` names; else the latest that these options began; else a new one.

    With no options, `origin` is empty and any game of the kind will do.
    """
    upgrade_saves(library)
    # Options that were edited in the location bar ask for another game than the key's.
    if key and (keeper := await _resumed(library, game, key)) and origin in ("", keeper.origin):
        return keeper
    if (latest := await _latest(library, game, origin)) and (
        keeper := await _resumed(library, game, latest)
    ):
        return keeper
    if latest and not origin:  # The latest was deleted, so the list must say which came before.
        for summary in await library.summaries():
            is_open = summary.game == game and not summary.outcome
            if is_open and (keeper := await _resumed(library, game, summary.key)):
                return keeper
    return Keeper.begin(library, new(), origin)


def upgrade_saves(library: Library) -> None:
    if any(library.local.read(f"game:{game}") for game in GAMES):
        from game.app.library import upgrade  # Only a first visit since release 1 pays for this.

        upgrade.move_saves(library)


async def _resumed(library: Library, game: str, key: str) -> Keeper | None:
    with suppress(InvalidError, IllegalError):  # It is set aside, and History says so.
        found = await library.find(key)
        if found and found[0].summary.game == game and found[0].summary.is_playable:
            return Keeper(library, *found)
    return None


async def _latest(library: Library, game: str, origin: str) -> str:
    """Local storage is behind after a crash, and the database after a reload, so ask both."""

    def is_wanted(copy: Copy) -> bool:
        return copy.record.game == game and origin in ("", copy.origin)

    known = [(c.summary.saved, c.summary.key) for c in library.saver.at_hand() if is_wanted(c)]
    with suppress(StorageError):
        known.append(await library.filed.latest(game, origin))
    return max(known, default=(0, ""))[1]
