"""A small value that this device remembers, such as the settings."""

from collections.abc import Callable
from typing import Any, Generic, Literal, NamedTuple, TypeVar, get_args, get_origin

from game.app.library.stores import LocalStore
from game.core.errors import InvalidError
from game.core.json_data import read_json, write_json

T = TypeVar("T", bound=NamedTuple)


class Stored(Generic[T]):
    """A named tuple of plain values. A field that is missing or damaged keeps its default.

    Only the fields that change are written, so that tabs never undo each other's choices.
    """

    def __init__(self, local: LocalStore, key: str, defaults: T) -> None:
        self._local, self._key, self._defaults = local, key, defaults
        self._unsaved: dict[str, Any] = {}
        self.value = defaults
        self.refresh()

    def refresh(self) -> None:
        """Take up what other tabs have changed."""
        self.value = parsed(self._read(), self._defaults)._replace(**self._unsaved)

    def change(self, **fields: Any) -> None:
        self._unsaved |= fields
        if self._local.write(self._key, write_json(self._read() | self._unsaved)):
            self._unsaved = {}
        self.refresh()

    def update(self, change: Callable[[T], T]) -> None:
        """For a change that builds on the latest value, as adding to a list does."""
        self.refresh()
        before = self.value._asdict()
        self.change(**{k: v for k, v in change(self.value)._asdict().items() if v != before[k]})

    def _read(self) -> dict[str, Any]:
        try:
            data = read_json(self._local.read(self._key) or "{}")
        except InvalidError:
            return {}
        return data if isinstance(data, dict) else {}


def parsed(data: object, defaults: T) -> T:
    """The defaults, with each field that JSON holds in the declared type put in their place."""
    kinds = type(defaults).__annotations__
    given = data.items() if isinstance(data, dict) else ()
    fields = {name: _frozen(value) for name, value in given if name in kinds}
    return defaults._replace(**{k: v for k, v in fields.items() if _fits(v, kinds[k])})


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _fits(value: object, kind: Any) -> bool:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return value in parts
    if origin is tuple and isinstance(value, tuple):
        kinds = parts[:1] * len(value) if parts[-1] is ... else parts
        return len(kinds) == len(value) and all(map(_fits, value, kinds))
    return type(value) is kind
