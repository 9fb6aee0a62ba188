"""Finished and set-aside games, kept in IndexedDB. Summaries are stored apart, to list quickly."""

import asyncio
import json
from collections.abc import Iterable
from typing import Any

from pyodide.ffi import JsException, create_once_callable
from pyscript import window
from pyscript.ffi import to_js

from game.core.archive import Summary
from game.core.errors import InvalidError
from game.core.json_data import read_json
from game.core.record import Record
from game.core.session import Session
from game.web.storage import SITE

STORES = ("summaries", "records")


class UnavailableError(InvalidError):
    def __init__(self) -> None:
        super().__init__("History is not available: this browser’s storage is blocked or full")


async def _outcome(source: Any, good: str, bad: str) -> None:
    ended: asyncio.Future[str] = asyncio.get_running_loop().create_future()
    listener = create_once_callable(lambda e: None if ended.done() else ended.set_result(e.type))
    source.addEventListener(good, listener)
    source.addEventListener(bad, listener)
    if await ended != good:
        raise UnavailableError


class _Shelf:
    """One transaction. It is done, whole or not at all, when the block ends."""

    def __init__(self, mode: str) -> None:
        self.mode = mode

    async def __aenter__(self) -> list[Any]:
        try:
            request = window.indexedDB.open(SITE + "history", 1)
            upgrade = create_once_callable(
                lambda _: [*map(request.result.createObjectStore, STORES)]
            )
            request.onupgradeneeded = upgrade
            await _outcome(request, "success", "error")
            self.transaction = request.result.transaction(to_js(STORES), self.mode)
            request.result.close()  # It stays open until the transaction is done.
        except (JsException, AttributeError):
            raise UnavailableError from None
        return [self.transaction.objectStore(name) for name in STORES]

    async def __aexit__(self, _: object, error: BaseException | None, __: object) -> None:
        if isinstance(error, JsException):
            raise UnavailableError from None
        await _outcome(self.transaction, "complete", "abort")


def entry(session: Session[Any]) -> tuple[Summary, Record]:
    return Summary.of(session), session.record


async def put(entries: Iterable[tuple[Summary, Record]]) -> None:
    async with _Shelf("readwrite") as (summaries, records):
        for summary, record in entries:
            summaries.put(json.dumps(summary), summary.key)
            records.put(json.dumps(record.to_data()), summary.key)


async def remove(key: str) -> None:
    async with _Shelf("readwrite") as stores:
        for store in stores:
            store.delete(key)


async def summaries() -> list[Summary]:
    """The newest first."""
    async with _Shelf("readonly") as (store, _):
        request = store.getAll()
    rows = json.loads(f"[{request.result.join(',')}]")
    return sorted((Summary(*row) for row in rows), key=lambda game: game.started, reverse=True)


async def records(key: str | None = None) -> list[Record]:
    async with _Shelf("readonly") as (_, store):
        request = store.getAll(key) if key else store.getAll()
    return [Record.from_data(read_json(text)) for text in request.result]
