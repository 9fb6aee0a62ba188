"""Every game on this device, wherever it has got to on its way to the disk."""

from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import suppress
from itertools import chain
from typing import Any

from game.app.library.copies import Copy, by_id, merged, new_editor
from game.app.library.filed import Filed
from game.app.library.recent import UNREADABLE, Recent
from game.app.library.saver import Saver
from game.app.library.stores import Database, LocalStore, Section, StorageError
from game.app.library.summary import Summary, latest_first
from game.catalogue import replay
from game.core.errors import IllegalError, InvalidError
from game.core.json_data import write_json
from game.core.record import SeatGrade
from game.core.session import Session

RECENT_GAMES = 4
Progress = Callable[[int, int], None]  # How many are done, and of how many.


class Library:
    def __init__(self, local: LocalStore, database: Database, now: Callable[[], float]) -> None:
        self.local, self.database = local, database
        self.recent, self.filed = Recent(local), Filed(database)
        self.private = Section(database, "private")  # For features; never shared or exported.
        self.saver = Saver(self.recent, self.filed)
        self.is_whole = True  # False if the database did not answer the last time it was read.
        self._now, self._last_time = now, 0.0

    def now(self) -> float:
        """The time, never the same twice, so that one game is always the latest."""
        self._last_time = max(float(self._now()), self._last_time + 0.001)
        return self._last_time

    async def copies(self, id: str) -> list[Copy]:
        filed: list[Copy] = []
        self.is_whole = False
        with suppress(StorageError):
            filed = (await self.filed.copies([id])).get(id, [])
            self.is_whole = True
        return merged([*filed, *self.saver.at_hand(id)])

    async def find(self, key: str) -> tuple[Copy, Session[Any]] | None:
        """A game, replayed. A copy that does not replay is set aside, and says why."""
        id, _, tag = key.partition(".")
        copies = await self.copies(id) if len(id) == 16 else []
        copy = min(copies, key=lambda copy: copy.summary.tag != tag, default=None)
        try:
            return copy and (copy, replay(copy.record))
        except (InvalidError, IllegalError):
            assert copy
            with suppress(StorageError):
                await self.filed.unreadable.put(id, write_json(copy.record.to_data()))
                await self.delete(copy.summary.key)
            raise

    async def session(self, key: str) -> Session[Any] | None:
        found = await self.find(key)
        return found and found[1]

    async def every_game(self) -> AsyncIterator[list[Copy]]:
        """Every copy of every game, a few at a time."""
        at_hand = by_id(self.saver.at_hand())
        self.is_whole = False
        with suppress(StorageError):
            async for games in self.filed.every_copy():
                yield [c for id, old in games.items() for c in merged(old + at_hand.pop(id, []))]
            self.is_whole = True
        for copies in at_hand.values():
            yield merged(copies)

    async def summaries(self, progress: Progress = lambda done, total: None) -> list[Summary]:
        """Every copy of every game that was played, the latest first."""
        found: dict[str, list[Summary]] = {}
        await self.tidy()
        is_whole = False
        with suppress(StorageError):
            total = await self.filed.rows.count()
            async for rows in self.filed.every_summary():
                found |= rows
                progress(len(found), total)
            is_whole = True
        for id, copies in by_id(self.saver.at_hand()).items():
            latest = await self.copies(id) if id in found else merged(copies)
            found[id] = [copy.summary for copy in latest]
        self.is_whole = is_whole
        return latest_first(chain.from_iterable(found.values()))

    async def tidy(self) -> None:
        """File what earlier visits left in local storage, and keep only the last games there."""
        copies = sorted(self.recent.all(), key=lambda copy: copy.summary.saved, reverse=True)
        with suppress(StorageError):
            for age, copy in enumerate(copies):
                if self.recent.get(copy.summary.key) == copy:
                    await self.filed.merge([copy], played=True)
                if age >= RECENT_GAMES and self.recent.get(copy.summary.key) == copy:
                    self.recent.remove(copy.summary.key)
                    if copy.summary.is_blank:
                        await self.filed.revise([copy.record.id], _without_blanks)

    async def add(self, session: Session[Any]) -> None:
        """Take in a game that was not played at this library's table. Twice does no harm."""
        session.heading = session.heading.identified()
        await self.take([Copy.of(session, self.now(), {new_editor(): 1})])

    async def take(self, copies: list[Copy]) -> dict[str, list[Copy]]:
        """File copies from elsewhere, and tell any tab that has one of those games open."""
        kept = await self.filed.merge(copies)
        for there in self.recent.all():
            for copy in kept.get(there.record.id, ()):
                if copy.summary.key == there.summary.key and copy.supersedes(there):
                    self.recent.put(copy)
        return kept

    async def amend(self, key: str, change: Callable[[Session[Any]], None]) -> None:
        """Change what a game's record says about its play, from away from the table."""
        if found := await self.find(key):
            copy, session = found
            change(session)
            if session.record != copy.record:
                amended = copy.edited(session, new_editor(), copy.summary.saved)
                try:
                    await self.take([amended])
                except StorageError:
                    self.saver.keep(amended)

    async def grade(self, key: str, grades: Iterable[SeatGrade]) -> None:
        def change(session: Session[Any]) -> None:
            session.heading = session.heading._replace(grades=tuple(grades))

        await self.amend(key, change)

    async def unreadable(self) -> dict[str, str]:
        """The texts that were set aside, by key."""
        found = {key: self.local.read(key) or "" for key in self.local.keys(UNREADABLE)}
        with suppress(StorageError):
            found |= await self.filed.unreadable.items()
        return found

    async def discard_unreadable(self, key: str) -> None:
        if key.startswith(UNREADABLE):
            self.local.write(key, None)
        else:
            await self.filed.unreadable.delete(key)

    async def delete(self, key: str) -> None:
        """Remove one copy of a game for good."""
        await self.saver.flush()
        id = key.partition(".")[0]
        at_hand = self.saver.at_hand(id)

        def without(_: str, old: list[Copy]) -> list[Copy]:
            return [copy for copy in merged(old + at_hand) if copy.summary.key != key]

        await self.filed.revise([id], without)
        for copy in at_hand:
            self.saver.forget(copy)


def _without_blanks(_: str, copies: list[Copy]) -> list[Copy]:
    return [copy for copy in copies if not copy.summary.is_blank]
