"""The two ways in which input is refused."""

from collections.abc import Iterator
from contextlib import contextmanager


class InvalidError(ValueError):
    """Text or data that cannot be read as what it claims to be."""


class IllegalError(ValueError):
    """A well-formed action that the rules forbid, with a typed reason."""

    def __init__(self, reason: tuple[object, ...], places: tuple[str, ...] = ()) -> None:
        super().__init__(reason, places)
        self.reason, self.places = reason, places

    def __str__(self) -> str:
        from game.text.refusals import explain  # The words lie above the rules that raise this.

        return ": ".join((*self.places, explain(self.reason)))


@contextmanager
def refusing_at(place: str) -> Iterator[None]:
    """Say where in a record or an address a refusal arose."""
    try:
        yield
    except IllegalError as error:
        raise IllegalError(error.reason, (place, *error.places)) from None
    except InvalidError as error:
        raise type(error)(f"{place}: {error}") from None
