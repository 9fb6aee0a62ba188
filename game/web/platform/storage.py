"""localStorage and IndexedDB. Copies of the site may share an origin, so each names its own."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, TypeVar

from pyodide.ffi import JsException, create_once_callable
from pyscript import window

from game.app.library.stores import Change, StorageError

T = TypeVar("T")
# Release 1 made this database and this store, so its games can be moved without a second one.
DATABASE, STORE, OLD_STORE, VERSION = "history", "records", "summaries", 2
PATIENCE = 5  # Seconds. After time in the background, iOS may never answer.


class BrowserLocal:
    def __init__(self, site: str) -> None:
        self._site = site

    def read(self, key: str) -> str | None:
        try:
            return window.localStorage.getItem(self._site + key) or None
        except JsException:
            return None

    def write(self, key: str, text: str | None) -> bool:
        try:
            if text is None:
                window.localStorage.removeItem(self._site + key)
            else:
                window.localStorage.setItem(self._site + key, text)
        except JsException:
            return False
        return True

    def keys(self, prefix: str) -> list[str]:
        try:
            stored = window.Object.keys(window.localStorage).to_py()
        except JsException:
            return []
        ours = (key for key in stored if key.startswith(self._site + prefix))
        return [key.removeprefix(self._site) for key in ours]


class BrowserDatabase:
    """One connection, made while the page is still starting, and made anew after any failure."""

    def __init__(self, site: str) -> None:
        self._name = site + DATABASE
        self._opening: asyncio.Future[bool] | None = None
        self._request: Any = None
        self._connection: Any = None
        self._is_silent = False  # It has not answered, so nobody need wait for it again.
        with suppress(JsException, AttributeError):
            self._open()

    def _open(self) -> asyncio.Future[bool]:
        request = self._request = window.indexedDB.open(self._name, VERSION)
        request.onupgradeneeded = create_once_callable(lambda _: _upgrade(request.result))
        self._opening = _ended(request, "success", "error")
        return self._opening

    async def _transaction(self, mode: str) -> Any:
        opening = self._opening or self._open()
        if not opening.done():
            await asyncio.wait([opening], timeout=0 if self._is_silent else PATIENCE)
        self._is_silent = not opening.done()
        if self._is_silent:
            raise StorageError
        if not opening.result():
            self._opening = None
            raise StorageError
        if not self._connection:
            connection = self._connection = self._request.result
            # A later release, or the clearing of site data, must not have to wait for this tab.
            connection.onversionchange = connection.close.bind(connection)
        return self._connection.transaction(STORE, mode)

    async def _run(self, mode: str, work: Callable[[Any], T]) -> T:
        """Hand `work` the store, and wait until all that it asked for is done."""
        try:
            transaction = await self._transaction(mode)
            answer = work(transaction.objectStore(STORE))
            ended = _ended(transaction, "complete", "abort")
            await asyncio.wait([ended], timeout=2 * PATIENCE)
            if ended.done() and ended.result():
                return answer
            transaction.abort()
        except (JsException, AttributeError):
            pass
        if self._connection:
            self._connection.close()
        self._opening = self._connection = None
        raise StorageError

    async def read(self, keys: Collection[str]) -> dict[str, str]:
        return _found(await self._run("readonly", lambda store: _ask(store, keys)))

    async def scan(self, after: str, before: str, limit: int) -> dict[str, str]:
        def work(store: Any) -> tuple[Any, Any]:
            between = _between(after, before)
            return store.getAllKeys(between, limit), store.getAll(between, limit)

        keys, texts = await self._run("readonly", work)
        return dict(zip(keys.result.to_py(), map(str, texts.result.to_py()), strict=True))

    async def count(self, after: str, before: str) -> int:
        request = await self._run("readonly", lambda store: store.count(_between(after, before)))
        return int(request.result)

    async def update(self, keys: Collection[str], change: Change) -> None:
        faults: list[Exception] = []

        def work(store: Any) -> None:
            requests = _ask(store, keys)

            def write(_: object = None) -> None:
                try:
                    for key, text in change(_found(requests)).items():
                        store.delete(key) if text is None else store.put(text, key)
                    store.transaction.commit()
                except Exception as fault:
                    faults.append(fault)
                    store.transaction.abort()

            if requests:  # An await here would let the transaction end before the write.
                [*requests.values()][-1].onsuccess = create_once_callable(write)
            else:
                write()

        try:
            await self._run("readwrite", work)
        except StorageError:
            if faults and not isinstance(faults[0], JsException):
                raise faults[0] from None
            raise


def _upgrade(database: Any) -> None:
    if database.objectStoreNames.contains(OLD_STORE):
        database.deleteObjectStore(OLD_STORE)
    if not database.objectStoreNames.contains(STORE):
        database.createObjectStore(STORE)


def _ended(source: Any, good: str, bad: str) -> asyncio.Future[bool]:
    """Whether the good event comes, and not the bad one."""
    ended: asyncio.Future[bool] = asyncio.get_event_loop().create_future()
    listener = create_once_callable(lambda event: ended.set_result(event.type == good))
    setattr(source, f"on{good}", listener)
    setattr(source, f"on{bad}", listener)
    return ended


def _between(after: str, before: str) -> Any:
    return window.IDBKeyRange.bound(after, before, True, True)


def _ask(store: Any, keys: Collection[str]) -> dict[str, Any]:
    return {key: store.get(key) for key in keys}


def _found(requests: dict[str, Any]) -> dict[str, str]:
    results = ((key, request.result) for key, request in requests.items())
    return {key: str(text) for key, text in results if text is not None}
