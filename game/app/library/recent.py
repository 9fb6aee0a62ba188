"""The games played last, kept in local storage as well as in the database.

A write here is done at once, so it survives a reload, tells other tabs, and stands in for the
database when that fails.
"""

from game.app.library.copies import Copy
from game.app.library.stores import LocalStore
from game.core.errors import InvalidError
from game.core.json_data import read_json, write_json
from game.core.record import id_from

PREFIX, UNREADABLE = "recent:", "unreadable:"


class Recent:
    def __init__(self, local: LocalStore) -> None:
        self._local = local
        self._seen: dict[str, tuple[str, Copy]] = {}  # So that a tap parses nothing.

    def get(self, key: str) -> Copy | None:
        if (text := self._local.read(PREFIX + key)) is None:
            return None
        if key not in self._seen or self._seen[key][0] != text:
            try:
                self._seen[key] = text, Copy.from_data(read_json(text))
            except InvalidError:
                set_aside(self._local, PREFIX + key)
                return None
        return self._seen[key][1]

    def put(self, copy: Copy) -> bool:
        key, text = copy.summary.key, write_json(copy.to_data())
        self._seen[key] = text, copy
        return self._local.write(PREFIX + key, text)

    def remove(self, key: str) -> None:
        self._seen.pop(key, None)
        self._local.write(PREFIX + key, None)

    def all(self, id: str = "") -> list[Copy]:
        found = (self.get(key.removeprefix(PREFIX)) for key in self._local.keys(PREFIX + id))
        return [copy for copy in found if copy]


def set_aside(local: LocalStore, key: str) -> None:
    """Move what cannot be read to where History offers it. With no room for that, it stays."""
    text = local.read(key) or ""
    if local.write(UNREADABLE + id_from(ascii(text)), text):
        local.write(key, None)
