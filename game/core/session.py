"""One game in progress, of either kind: its history, its dice, undo and replay."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Generic, NamedTuple

from game.core.dice import REAL_DICE, Dice, read_roll
from game.core.errors import IllegalError, InvalidError, quoted
from game.core.game import Action, Event, Game, Roll, S
from game.core.record import Match, Record


class Step(NamedTuple, Generic[S]):
    before: S
    action: Action
    events: Sequence[Event]


@contextmanager
def refusing_at(place: str) -> Iterator[None]:
    """Say where in a record or an address a refusal arose."""
    try:
        yield
    except (InvalidError, IllegalError) as error:
        raise type(error)(f"{place}: {error}") from None


class Session(Generic[S]):
    def __init__(self, game: Game[S], record: Record) -> None:
        """Replay a record, refusing it at the first action or die that cannot be right."""
        record.check()
        self.game = game
        self.heading = record._replace(actions=())
        self.state = game.begin(record.rules, record.start, len(record.seats))
        self.history: list[Step[S]] = []
        self.rolls = 0
        self._thrown = [0] * len(record.seats)
        self._words: list[str] = []
        try:
            for number, word in enumerate(record.actions, 1):  # noqa: B007
                self.say(word)
        except (InvalidError, IllegalError):
            with refusing_at(f"action {number}, {quoted(word)}"):
                raise

    @property
    def record(self) -> Record:
        return self.heading._replace(actions=tuple(self._words))

    @property
    def shared(self) -> Record:
        """The record for other people: the secret stays here until the game is over."""
        hidden = self.heading.dice._replace(secret="")
        return self.record if self.state.outcome else self.record._replace(dice=hidden)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.heading.seats]

    @property
    def next_roll(self) -> Roll | None:
        """The roll that is due, unless none is or the players must roll it themselves."""
        throw = self.state.throw
        if throw is None:
            return None
        return self.heading.dice.fixed(self.rolls, throw.seat, self._thrown[throw.seat], throw.dice)

    def roll(self) -> Sequence[Event]:
        roll = self.next_roll
        if roll is None:
            why = "these dice are not ours to roll" if self.state.throw else "no roll is due"
            raise IllegalError(why)
        return self.play(roll)

    def play(self, action: Action) -> Sequence[Event]:
        if self.state.outcome:
            raise IllegalError("the game is over")
        throw = None
        if isinstance(action, Roll):
            if (throw := self.state.throw) is None:
                raise IllegalError("the turn is not finished, so no roll is due")
            if len(action.faces) != throw.dice or not set(action.faces) <= {1, 2, 3, 4, 5, 6}:
                dice = "one die" if throw.dice == 1 else f"{throw.dice} dice"
                raise IllegalError(f"this roll is of {dice}, not {action}")
            if (due := self.next_roll) and due != action:
                raise IllegalError(f"the game's dice give {due} here, not {action}")
        state, events = self.state.apply(action)
        if throw:
            self.rolls += 1
            self._thrown[throw.seat] += throw.dice
        self.history.append(Step(self.state, action, events))
        self._words.append(str(action))
        self.state = state
        return events

    def say(self, word: str) -> None:
        """Play what one word of a record stands for."""
        if word.replace("-", "").isdigit():
            self.play(read_roll(word))
        else:
            for action in self.game.read(self.state, word):
                self.play(action)

    @property
    def can_undo(self) -> bool:
        """Actions can be taken back to the last roll, until the turn is handed over."""
        settled = self.state.throw or self.state.outcome or not self.history
        return not settled and not isinstance(self.history[-1].action, Roll)

    def undo(self) -> Step[S]:
        if not self.can_undo:
            raise IllegalError("there is nothing to undo")
        self._words.pop()
        step = self.history.pop()
        self.state = step.before
        return step

    def mark(self, mark: str) -> None:
        self.heading = self.heading._replace(marks=tuple(sorted({*self.heading.marks, mark})))

    def state_at(self, actions: int) -> S:
        return self.history[actions].before if actions < len(self.history) else self.state

    def events_at(self, actions: int) -> Sequence[Event]:
        """What the last of so many actions brought about."""
        return self.history[actions - 1].events if actions else ()

    @property
    def events(self) -> Sequence[Event]:
        return self.events_at(len(self.history))

    def branch(self, actions: int, started: str = "") -> "Session[S]":
        """A practice game that goes on from an earlier point, with dice that nobody has seen."""
        rolls = sum(isinstance(step.action, Roll) for step in self.history[:actions])
        old = self.heading
        dice = REAL_DICE if old.dice.kind == "real" else Dice.fresh()
        dice = dice._replace(inherited=rolls)
        record = Record(old.game, old.seats, dice, old.rules, old.start, started, ("practice",))
        return Session(self.game, record._replace(actions=tuple(self._words[:actions])))

    def rematch(self, started: str = "") -> "Session[S]":
        """The next game for the same seats. The score runs on until a match is won."""
        old, outcome = self.heading, self.state.outcome
        if outcome is None:
            raise IllegalError("this game is not over yet")
        match = old.match.after(outcome, len(old.seats))
        dice = REAL_DICE if old.dice.kind == "real" else Dice.fresh()
        record = Record(old.game, old.seats, dice, old.rules, started=started)
        return Session(
            self.game, record._replace(match=Match(match.target) if match.is_won else match)
        )
