"""What a game must offer for the session, the record and the page to run it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, Self, TypeVar

from game.core.outcome import Outcome

Action = object  # Its str() is its word in a record.
Event = object


class Throw(NamedTuple):
    """The dice that a game is waiting for."""

    seat: int
    dice: int


class Roll(NamedTuple):
    """The action that chance takes. Rules never draw dice: the session hands them these."""

    faces: tuple[int, ...]

    def __str__(self) -> str:
        return "-".join(map(str, self.faces))


class Rolled(NamedTuple):
    seat: int
    faces: tuple[int, ...]


class TurnEnded(NamedTuple):
    seat: int


class State(Protocol):
    @property
    def throw(self) -> Throw | None: ...

    @property
    def outcome(self) -> Outcome | None: ...

    def apply(self, action: Action) -> tuple[Self, Sequence[Event]]:
        """The next state and what happened on the way, or an IllegalError that says why not."""


S = TypeVar("S", bound=State)


class Game(Protocol[S]):
    @property
    def name(self) -> str: ...

    @property
    def title(self) -> str: ...

    def begin(self, rules: str, start: str, seats: int) -> S:
        """The first state. With a `start` position there is no opening roll."""

    def read(self, state: S, word: str) -> Sequence[Action]:
        """The actions that a record's word, other than a roll, stands for."""

    def implied(self, state: S) -> Action | None:
        """The action that goes without saying if the next thing written is a roll."""
