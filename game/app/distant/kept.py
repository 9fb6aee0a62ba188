"""Every exchange on this device. A change counts only once it is on the disk."""

import asyncio
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from typing import NamedTuple

from game.app.distant.exchange import Exchange
from game.app.distant.faults import RefusedError
from game.app.distant.shared_game import SharedGame
from game.app.library.library import Library
from game.app.library.stores import StorageError
from game.core.errors import InvalidError
from game.core.json_data import field, items, read_json, write_json
from game.text.invalid import distant as invalid

PREFIX = "friend:"


class Friend(NamedTuple):
    """An exchange, and what this device has done about it."""

    exchange: Exchange
    changed: str  # When the game last moved on.
    relayed: str = ""  # The last news that a relay took.
    linked: str = ""  # The last news that the player copied or shared as a link.
    filed: tuple[str, ...] = ()  # The latest games that History has, as "id:moves".

    @property
    def id(self) -> str:
        return self.exchange.id.hex()

    @property
    def is_relayed(self) -> bool:
        return self.relayed == self.exchange.news.hex()

    @property
    def is_linked(self) -> bool:
        return self.linked == self.exchange.news.hex()

    @property
    def finished(self) -> dict[str, SharedGame]:
        """The latest games that are over, by the marks that `filed` holds."""
        games = filter(None, (self.exchange.previous, self.exchange.game))
        return {
            f"{game.side.game_id(game.standing.number)}:{len(game.moves)}": game
            for game in games
            if game.outcome
        }

    @property
    def unfiled(self) -> list[SharedGame]:
        return [game for mark, game in self.finished.items() if mark not in self.filed]

    def to_text(self) -> str:
        return write_json(
            self._asdict() | {"exchange": b64encode(self.exchange.to_bytes()).decode()}
        )

    @classmethod
    def from_text(cls, text: str) -> "Friend":
        data = read_json(text)
        seat, changed, relayed, linked = (field(data, name, str) for name in cls._fields[:4])
        exchange = Exchange.from_bytes(b64decode(seat))
        exchange.check()
        return cls(exchange, changed, relayed, linked, items(data, "filed", str))


class UnsavedError(InvalidError):
    """The browser would not read or write, so nothing was changed."""


@contextmanager
def _storing() -> Iterator[None]:
    try:
        yield
    except StorageError:
        raise UnsavedError(invalid.NOT_SAVED) from None


Change = Callable[[Friend | None], Friend | None]


class Kept:
    def __init__(self, library: Library) -> None:
        self._database, self._section = library.database, library.private
        self._texts: dict[str, str] = {}
        self._lock = asyncio.Lock()
        self.friends: dict[str, Friend] = {}

    async def reload(self) -> None:
        """Take in what other tabs have done."""
        async with self._lock:
            with _storing():
                found = await self._section.items(PREFIX)
            stored = {key.removeprefix(PREFIX): text for key, text in found.items()}
            for id in {*stored, *self._texts}:
                if stored.get(id) != self._texts.get(id):
                    self._remember(id, stored.get(id), self._read(id, stored.get(id)))
                    await asyncio.sleep(0)

    async def change(self, id: str, change: Change) -> bool:
        """`change` gets a copy of what is stored at that moment, and no other tab can cut in.

        True if anything is now different from what was known here.
        """
        key = self._section.prefix + PREFIX + id
        results: list[tuple[str | None, Friend | None]] = []
        refusals: list[Exception] = []

        def revise(stored: dict[str, str]) -> dict[str, str | None]:
            old = self._read(id, stored.get(key))
            try:
                new = change(old and old._replace(exchange=copy(old.exchange)))
            except (RefusedError, InvalidError) as error:
                refusals.append(error)
                return {}
            text = new.to_text() if new else None
            results.append((text, new))
            return {} if text == stored.get(key) or not (old or new) else {key: text}

        async with self._lock:
            with _storing():
                await self._database.update([key], revise)
            if refusals:
                raise refusals[-1]
            is_new = results[-1][0] != self._texts.get(id)
            self._remember(id, *results[-1])
            return is_new

    def _read(self, id: str, text: str | None) -> Friend | None:
        """One that cannot be read is left where it is, for the release that wrote it."""
        if text == self._texts.get(id):
            return self.friends.get(id)
        try:
            return Friend.from_text(text) if text else None
        except ValueError:
            return None

    def _remember(self, id: str, text: str | None, friend: Friend | None) -> None:
        if text and friend:
            self._texts[id], self.friends[id] = text, friend
        else:
            self._texts.pop(id, None)
            self.friends.pop(id, None)
