"""How games lie in the database: the copies of each, their summaries, and which was played last."""

from collections.abc import AsyncIterator, Callable, Collection, Sequence
from typing import Any, TypeVar

from game.app.library.copies import Copy, by_id, merged
from game.app.library.stores import Database, Section
from game.app.library.summary import Summary
from game.core.errors import InvalidError
from game.core.json_data import read_json, write_json
from game.core.record import id_from
from game.text.invalid import records

T = TypeVar("T")
Revision = Callable[[str, list[Copy]], list[Copy]]
# As many as a slow phone reads between two frames or so.
GAMES_AT_ONCE, SUMMARIES_AT_ONCE = 25, 100
OLD_KEYS = "", "g"  # Release 1 had hexadecimal keys, which come before all of these.


class Filed:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.games, self.rows = Section(database, "game"), Section(database, "summary")
        self.unreadable = Section(database, "unreadable")
        self._latest = Section(database, "latest")

    async def copies(self, ids: Collection[str]) -> dict[str, list[Copy]]:
        found = await self._database.read([self.games.prefix + id for id in ids])
        texts = {key.removeprefix(self.games.prefix): text for key, text in found.items()}
        return await self._parsed(texts, Copy.from_data, list)

    async def latest(self, game: str, origin: str) -> tuple[float, str]:
        """When a game of this kind, or of these address options, was last played, and its key."""
        return _pointer(await self._latest.get(_pointer_key(game, origin)))

    async def every_copy(self) -> AsyncIterator[dict[str, list[Copy]]]:
        after = ""
        while texts := await self.games.page(after, GAMES_AT_ONCE):
            after = max(texts)
            yield await self._parsed(texts, Copy.from_data, list)

    async def every_summary(self) -> AsyncIterator[dict[str, list[Summary]]]:
        after = ""
        while texts := await self.rows.page(after, SUMMARIES_AT_ONCE):
            after = max(texts)
            yield await self._parsed(texts, Summary.from_data, _summaries)

    async def _parsed(
        self,
        texts: dict[str, str],
        parse: Callable[[object], T],
        remake: Callable[[list[Copy]], list[T]],
    ) -> dict[str, list[T]]:
        """A damaged entry holds up no other: it is made again from its game, or set aside."""
        found, damaged = {}, []
        for id, text in texts.items():
            try:
                found[id] = _listed(text, parse)
            except InvalidError:
                damaged.append(id)
        repaired = await self.revise(damaged, lambda _, copies: copies) if damaged else {}
        return found | {id: remake(copies) for id, copies in repaired.items() if copies}

    async def merge(self, copies: Sequence[Copy], played: bool = False) -> dict[str, list[Copy]]:
        """File copies beside those that are there. Returns what is kept of each game."""
        games, last = by_id(copies), copies if played else ()
        return await self.revise(games, lambda id, old: merged(old + games[id]), last)

    async def revise(
        self, ids: Collection[str], revision: Revision, played: Sequence[Copy] = ()
    ) -> dict[str, list[Copy]]:
        """Replace some games' copies, their summaries and the pointers to them, in one write."""
        pointers = [
            (self._latest.prefix + _pointer_key(copy.record.game, origin), copy.summary)
            for copy in played
            for origin in {"", copy.origin}
        ]
        kept: dict[str, list[Copy]] = {}

        def change(stored: dict[str, str]) -> dict[str, str | None]:
            changes: dict[str, str | None] = {}
            for id in ids:
                text = stored.get(self.games.prefix + id, "[]")
                try:
                    old = _listed(text, Copy.from_data)
                except InvalidError:
                    old, changes[self.unreadable.prefix + id] = [], text
                kept[id] = revision(id, old)
                changes[self.games.prefix + id] = _written(kept[id])
                changes[self.rows.prefix + id] = _written(_summaries(kept[id]))
            for key, summary in pointers:
                if summary.saved >= _pointer(changes.get(key) or stored.get(key))[0]:
                    changes[key] = write_json([summary.saved, summary.key])
            return changes

        keys = [*(self.games.prefix + id for id in ids), *(key for key, _ in pointers)]
        await self._database.update(keys, change)
        return kept


def _summaries(copies: list[Copy]) -> list[Summary]:
    return [copy.summary for copy in copies]


def _listed(text: str, parse: Callable[[object], T]) -> list[T]:
    if not isinstance(data := read_json(text), list):
        raise InvalidError(records.GAME_DAMAGED)
    return [parse(item) for item in data]


def _written(items: Sequence[Copy] | Sequence[Summary]) -> str | None:
    return write_json([item.to_data() for item in items]) if items else None


def _pointer_key(game: str, origin: str) -> str:
    return f"{game}:{origin and id_from(ascii(origin))}"


def _pointer(text: str | None) -> tuple[float, str]:
    try:
        data: Any = read_json(text or "null")
    except InvalidError:
        data = None
    match data:
        case [float() | int() as saved, str() as key]:
            return saved, key
    return 0, ""
