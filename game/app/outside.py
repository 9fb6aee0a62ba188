"""What happens outside the page. `App.listen` hears of it."""

from typing import NamedTuple

from game.core.values import distinct


@distinct
class NoteChanged(NamedTuple):
    """Another tab wrote a note or, with no key, cleared them all."""

    key: str


@distinct
class Returned(NamedTuple):
    """The page is in view again, or back online."""


@distinct
class Hidden(NamedTuple):
    """The page has gone out of view, and may be closed without more ado."""
