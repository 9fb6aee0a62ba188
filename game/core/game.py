"""What a game must offer for the session, the record and the page to run it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol, Self, TypeVar

from game.core.outcome import Outcome
from game.core.values import distinct


class Action(Protocol):
    """Something that a seat, or chance, does."""

    @property
    def word(self) -> str:
        """How a record writes it."""


class Event(Protocol):
    """Something that an action brought about."""

    @property
    def seat(self) -> int | None:
        """Whom it concerns, if anyone."""


class Throw(NamedTuple):
    """The dice that a game is waiting for."""

    seat: int
    dice: int


@distinct
class Roll(NamedTuple):
    """The action that chance takes. Rules never draw dice: the session hands them these."""

    faces: tuple[int, ...]

    @property
    def word(self) -> str:
        return "-".join(map(str, self.faces))

    def __str__(self) -> str:
        return self.word


@distinct
class Rolled(NamedTuple):
    seat: int
    faces: tuple[int, ...]


@distinct
class TurnEnded(NamedTuple):
    seat: int


class State(Protocol):
    @property
    def seat(self) -> int:
        """Whose turn it is."""

    @property
    def throw(self) -> Throw | None: ...

    @property
    def outcome(self) -> Outcome | None: ...

    def legal_actions(self) -> Iterable[Action]:
        """What the seat whose turn it is may choose between. Rolling is not a choice."""

    def actor(self, action: Action) -> int:
        """The one seat that could take an action."""

    def apply(self, action: Action) -> tuple[Self, Sequence[Event]]:
        """The next state and what happened on the way, or an IllegalError that says why not."""


S = TypeVar("S", bound=State)


class Game(Protocol[S]):
    @property
    def name(self) -> str: ...

    @property
    def title(self) -> str: ...

    @property
    def seats(self) -> range:
        """How many can play."""

    @property
    def in_pairs(self) -> bool:
        """A turn's roll is a pair of dice, so doubles mean something."""

    @property
    def takes_skill(self) -> bool:
        """Players have decisions, so levels and a coach apply, and a game is won by some points."""

    def read_rules(self, text: str) -> str:
        """Rules as somebody typed them, in the spelling that a record keeps."""

    def begin(self, rules: str, start: str, seats: int) -> S:
        """The first state. With a `start` position there is no opening roll."""

    def read(self, state: S, word: str) -> Sequence[Action]:
        """The actions that a record's word, other than a roll, stands for."""

    def implied(self, state: S) -> Action | None:
        """The action that goes without saying if the next thing written is a roll."""
