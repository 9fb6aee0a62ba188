"""Gets each change from the table to the disk, and keeps trying while storage fails."""

import asyncio
from collections.abc import Callable

from game.app.library.copies import Copy
from game.app.library.filed import Filed
from game.app.library.recent import Recent
from game.app.library.stores import StorageError

RETRY_SECONDS = 3


class Saver:
    def __init__(self, recent: Recent, filed: Filed) -> None:
        self._recent, self._filed = recent, filed
        self.is_saving = True  # False while some change is only in this tab's memory.
        self.on_change: Callable[[], None] = lambda: None
        self._unfiled: dict[str, Copy] = {}
        self._last_filed: dict[str, list[Copy]] = {}
        self._filing: asyncio.Task[None] | None = None
        self._retry: asyncio.TimerHandle | None = None

    def keep(self, copy: Copy) -> bool:
        """Save a copy from the table. True if it is already safe from a reload."""
        self._unfiled[copy.summary.key] = copy
        self._start_filing()
        return self._recent.put(copy)

    def _start_filing(self) -> None:
        if self._retry:
            self._retry.cancel()
        if not self._filing or self._filing.done():
            self._filing = asyncio.create_task(self._file())

    async def _file(self) -> None:
        is_saving = True
        try:
            while copies := list(self._unfiled.values()):
                self._last_filed = await self._filed.merge(copies, played=True)
                for copy in copies:
                    if self._unfiled.get(copy.summary.key) is copy:
                        del self._unfiled[copy.summary.key]
        except StorageError:
            in_local = [self._is_recent(copy) for copy in self._unfiled.values()]
            is_saving = all(in_local)
            self._retry = asyncio.get_running_loop().call_later(RETRY_SECONDS, self._start_filing)
        if is_saving != self.is_saving:
            self.is_saving = is_saving
            self.on_change()

    def _is_recent(self, copy: Copy) -> bool:
        """See that local storage has this copy, unless that would overwrite another tab's."""
        there = self._recent.get(copy.summary.key)
        if there and there.supersedes(copy):
            return True
        return (not there or copy.supersedes(there)) and self._recent.put(copy)

    async def flush(self) -> None:
        """Wait until the database has, or has refused, all that was saved so far."""
        self._start_filing()
        assert self._filing
        await asyncio.shield(self._filing)

    def heard_of(self, copy: Copy) -> list[Copy]:
        """The copies of this one's game that can be had without waiting."""
        there = self._recent.get(copy.summary.key)
        return [*self._last_filed.get(copy.record.id, ()), *([there] if there else ())]

    def at_hand(self, id: str = "") -> list[Copy]:
        """The copies that can be had without the database: of one game, or of all."""
        unfiled = (copy for key, copy in self._unfiled.items() if key.startswith(id))
        return [*self._recent.all(id), *unfiled]

    def forget(self, copy: Copy) -> None:
        self._last_filed.pop(copy.record.id, None)
        self._unfiled.pop(copy.summary.key, None)
        self._recent.remove(copy.summary.key)
