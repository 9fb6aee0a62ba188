"""The two places where a browser keeps things, and stand-ins that keep them only in memory."""

from collections.abc import Callable, Collection, Mapping
from typing import Protocol

Change = Callable[[dict[str, str]], Mapping[str, str | None]]


class StorageError(Exception):
    """The database is blocked, full or not answering. Nothing was changed."""


class LocalStore(Protocol):
    """Small, and written at once, so a reload loses nothing. A killed browser can lose seconds."""

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str | None) -> bool:
        """Store or remove something. False if storage is blocked or full."""

    def keys(self, prefix: str) -> list[str]: ...


class Database(Protocol):
    """Large, and on disk once a write returns. Any call may raise a StorageError."""

    async def read(self, keys: Collection[str]) -> dict[str, str]: ...

    async def scan(self, after: str, before: str, limit: int) -> dict[str, str]:
        """The first entries between two keys, in order."""

    async def count(self, after: str, before: str) -> int: ...

    async def update(self, keys: Collection[str], change: Change) -> None:
        """Hand `change` these entries and write what it returns, whole or not at all.

        No other tab can write in between. None removes an entry.
        """


class MemoryLocal:
    def __init__(self) -> None:
        self.entries: dict[str, str] = {}

    def read(self, key: str) -> str | None:
        return self.entries.get(key)

    def write(self, key: str, text: str | None) -> bool:
        _put(self.entries, {key: text})
        return True

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self.entries if key.startswith(prefix)]


class MemoryDatabase:
    def __init__(self) -> None:
        self.entries: dict[str, str] = {}

    async def read(self, keys: Collection[str]) -> dict[str, str]:
        return self._found(keys)

    async def scan(self, after: str, before: str, limit: int) -> dict[str, str]:
        return self._found(sorted(key for key in self.entries if after < key < before)[:limit])

    async def count(self, after: str, before: str) -> int:
        return sum(after < key < before for key in self.entries)

    async def update(self, keys: Collection[str], change: Change) -> None:
        _put(self.entries, change(self._found(keys)))

    def _found(self, keys: Collection[str]) -> dict[str, str]:
        return {key: self.entries[key] for key in keys if key in self.entries}


def _put(entries: dict[str, str], changes: Mapping[str, str | None]) -> None:
    for key, text in changes.items():
        if text is None:
            entries.pop(key, None)
        else:
            entries[key] = text


class Section:
    """The entries of a database whose keys begin with one word and a colon."""

    def __init__(self, database: Database, name: str) -> None:
        self._database, self.prefix, self._end = database, f"{name}:", f"{name};"

    async def get(self, key: str) -> str | None:
        return (await self._database.read([self.prefix + key])).get(self.prefix + key)

    async def put(self, key: str, text: str) -> None:
        await self._database.update((), lambda _: {self.prefix + key: text})

    async def delete(self, key: str) -> None:
        await self._database.update((), lambda _: {self.prefix + key: None})

    async def count(self) -> int:
        return await self._database.count(self.prefix, self._end)

    async def page(self, after: str, limit: int) -> dict[str, str]:
        found = await self._database.scan(self.prefix + after, self._end, limit)
        return {key.removeprefix(self.prefix): text for key, text in found.items()}

    async def items(self, prefix: str = "") -> dict[str, str]:
        """All at once, so only for a section that stays small."""
        found = await self.page("", 100_000)
        return {key: text for key, text in found.items() if key.startswith(prefix)}
