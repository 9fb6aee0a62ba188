"""Named tuples that equal only their own kind, for actions, events, reasons and intents."""

from typing import Any, TypeVar

Kind = TypeVar("Kind", bound=type)


def distinct(kind: Kind) -> Kind:
    """Plain named tuples equal any tuple of the same items, and are false when they have none.

    A dataclass would do, but defining one costs milliseconds of the page's start.
    """
    for name, method in {"__eq__": _equal, "__ne__": _unequal, "__bool__": _true}.items():
        setattr(kind, name, method)
    return kind


def _equal(one: Any, other: Any) -> bool:
    return type(one) is type(other) and one[:] == other[:]


def _unequal(one: Any, other: object) -> bool:
    return not _equal(one, other)


def _true(_: object) -> bool:
    return True
