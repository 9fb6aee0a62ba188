"""Invitations, turns and seats as links. All of it is in the fragment, which no server sees."""

from game.core import link
from game.core.errors import InvalidError
from game.core.pasted import links_in
from game.text.invalid import distant as invalid

NAME = "friend"
MAX_PASTED = 100_000


def fragment(data: bytes) -> str:
    return f"#{NAME}={link.pack(data)}"


def read(text: str) -> bytes:
    """What the first whole link in a message holds."""
    if len(text) > MAX_PASTED:
        raise InvalidError(invalid.too_long(MAX_PASTED))
    first_error = None
    for letters in links_in(text, NAME):
        try:
            return link.unpack(letters)
        except InvalidError as error:
            first_error = first_error or error
    raise InvalidError(invalid.unreadable(str(first_error)) if first_error else invalid.NO_LINK)
