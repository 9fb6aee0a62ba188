"""What a player can ask for on any screen, and the buttons that carry such wishes."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from game.core.values import distinct

Intent = tuple[object, ...]  # A hashable @distinct named tuple.


class Button(NamedTuple):
    """One that is not enabled still sends its intent, so that it can be told why not."""

    label: str
    intent: Intent
    enabled: bool = True
    icon: str = ""


@distinct
class Go(NamedTuple):
    address: str


@distinct
class Edited(NamedTuple):
    """A form control changed. A switch's value is "on" or empty."""

    name: str
    value: str


@distinct
class PickedFile(NamedTuple):
    name: str  # The control's.
    filename: str
    size: int
    read: Callable[[int, int], Awaitable[bytes]]  # From one offset to another.


@distinct
class Key(NamedTuple):
    """A key pressed outside any field, in lower case: a letter, `escape`, `arrowleft`..."""

    name: str


@distinct
class CloseDialog(NamedTuple): ...


@distinct
class Dismiss(NamedTuple):
    topic: str


@distinct
class NoticeAction(NamedTuple):
    topic: str


@distinct
class Reload(NamedTuple): ...


@distinct
class OpenMenu(NamedTuple): ...


@distinct
class OpenRules(NamedTuple): ...
