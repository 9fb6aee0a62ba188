"""One game in progress, of either kind: its history, its dice, undo and replay."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from game.core.dice import REAL_DICE, Dice, Due, read_roll
from game.core.errors import IllegalError, InvalidError, refusing_at
from game.core.game import Action, Event, Game, Roll, S, Throw, TurnEnded
from game.core.record import MAX_ACTIONS, Match, Record, next_id, seated_apart
from game.core.refusals import (
    DiceUnknown,
    GameNotOver,
    GameOver,
    NoRollDue,
    NothingToUndo,
    NotThoseDice,
    OutOfTurn,
    WrongDice,
)
from game.core.thinking import Thinking, finish
from game.text.invalid import records

_FACES = frozenset(range(1, 7))


class Step(NamedTuple, Generic[S]):
    before: S
    action: Action
    events: Sequence[Event]


class Session(Generic[S]):
    def __init__(self, game: Game[S], record: Record) -> None:
        """Replay a record, refusing it at the first action or die that cannot be right."""
        record.check()
        self.game = game
        self.heading = record._replace(actions=(), seats=seated_apart(record.seats))
        self.state = game.begin(record.rules, record.start, len(record.seats))
        self.history: list[Step[S]] = []
        self.rolls = 0
        self.foretold = 0  # How many of those rolls the script or the secret had fixed.
        self._thrown = [0] * len(record.seats)
        self._thrown_by_turn = [0]
        self._words: list[str] = []
        finish(self.replaying(record.actions))

    def replaying(self, words: Sequence[str]) -> Thinking[None]:
        """Say a record's words, with a pause now and then."""
        for number, word in enumerate(words, 1):
            try:
                self.say(word)
            except (InvalidError, IllegalError):
                with refusing_at(records.at_action(number, word)):
                    raise
            if number % 32 == 0:
                yield

    @property
    def record(self) -> Record:
        return self.heading._replace(actions=tuple(self._words))

    @property
    def shared(self) -> Record:
        """The record for other people: the secret stays here until the game is over."""
        dice = self.heading.dice if self.state.outcome else self.heading.dice._replace(secret="")
        seats = tuple(seat._replace(is_away=False) for seat in self.heading.seats)
        return self.record._replace(seats=seats, dice=dice, grades=())

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.heading.seats]

    @property
    def next_roll(self) -> Roll | None:
        """The roll that is due, unless none is or the players must roll it themselves."""
        throw = self.state.throw
        return None if throw is None else self._fixed(throw)

    def _fixed(self, throw: Throw) -> Roll | None:
        earlier = self._thrown[throw.seat]
        due = Due(*throw, self.rolls, earlier, self.turns, self._thrown_by_turn[-1])
        return self.heading.dice.fixed(due)

    def roll(self) -> Sequence[Event]:
        roll = self.next_roll
        if roll is None:
            raise IllegalError(DiceUnknown() if self.state.throw else NoRollDue())
        return self.play(roll)

    def play(self, action: Action, seat: int | None = None) -> Sequence[Event]:
        """Take an action for a seat: by default, the one whose turn it is."""
        seat = self.state.seat if seat is None else seat
        if not self.state.outcome and self.state.actor(action) != seat:
            raise IllegalError(OutOfTurn(seat))
        return self._take(action)

    def _take(self, action: Action) -> Sequence[Event]:
        before = self.state
        if before.outcome is not None:
            raise IllegalError(GameOver())
        is_foretold = isinstance(action, Roll) and self._check_roll(action)
        after, events = before.apply(action)
        if len(self.history) >= MAX_ACTIONS and not after.outcome:
            raise InvalidError(records.too_many_actions(MAX_ACTIONS))
        self.state = after
        self.history.append(Step(before, action, events))
        self._words.append(action.word)
        if isinstance(action, Roll):
            self.foretold += is_foretold
            self._count_dice(before.seat, action, 1)
        if TurnEnded in map(type, events):
            self._thrown_by_turn.append(0)
        return events

    def _check_roll(self, roll: Roll) -> bool:
        """Refuse a roll that cannot be right. False if there was nothing to compare it with."""
        if (throw := self.state.throw) is None:
            raise IllegalError(NoRollDue())
        if len(roll.faces) != throw.dice or not _FACES.issuperset(roll.faces):
            raise IllegalError(WrongDice(throw.dice, roll))
        if (due := self._fixed(throw)) is not None and due.faces != roll.faces:
            raise IllegalError(NotThoseDice(due, roll))
        return due is not None

    def _count_dice(self, seat: int, roll: Roll, sign: int) -> None:
        self.rolls += sign
        self._thrown[seat] += sign * len(roll.faces)
        self._thrown_by_turn[-1] += sign * len(roll.faces)

    @property
    def turns(self) -> int:
        """How many turns have ended."""
        return len(self._thrown_by_turn) - 1

    def say(self, word: str) -> None:
        """Play what one word of a record stands for."""
        if word.replace("-", "").isdigit():
            self._take(read_roll(word))
        else:
            for action in self.game.read(self.state, word):
                self._take(action)

    @property
    def can_undo(self) -> bool:
        """Actions can be taken back to the last roll, until the turn is handed over."""
        settled = self.state.throw or self.state.outcome or not self.history
        return not settled and not isinstance(self.history[-1].action, Roll)

    def undo(self) -> Step[S]:
        if not self.can_undo:
            raise IllegalError(NothingToUndo())
        return self._step_back()

    @property
    def can_take_back_roll(self) -> bool:
        """Only real dice can have been tapped in wrongly, and no roll caused a resignation."""
        dice, outcome = self.heading.dice, self.state.outcome
        if outcome and outcome.reason == "resigned":
            return False
        return dice.kind == "real" and self.rolls > max(dice.inherited, len(dice.script))

    def take_back_roll(self) -> Roll:
        """Go back to before the last roll, whatever has been done since."""
        if not self.can_take_back_roll:
            raise IllegalError(NothingToUndo())
        while not isinstance(action := self._step_back().action, Roll):
            pass
        hinted = tuple(roll for roll in self.heading.hinted if roll <= self.rolls)
        self.heading = self.heading._replace(hinted=hinted, grades=())
        return action

    def _step_back(self) -> Step[S]:
        self._words.pop()
        step = self.history.pop()
        self.state = step.before
        if TurnEnded in map(type, step.events):
            self._thrown_by_turn.pop()
        if isinstance(step.action, Roll):
            self._count_dice(step.before.seat, step.action, -1)
        return step

    def mark_hinted(self) -> None:
        """Note that the roll in hand, or the one that is due, is played with help."""
        hinted = tuple(sorted({*self.heading.hinted, self.rolls + bool(self.state.throw)}))
        self.heading = self.heading._replace(hinted=hinted)

    def was_hinted(self, roll: int) -> bool:
        """Whether a roll, counted from 1, had help. Format 1 could only mark the whole game."""
        return roll in self.heading.hinted or "hinted" in self.heading.marks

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
            raise IllegalError(GameNotOver())
        match = old.match.after(outcome, len(old.seats))
        dice = REAL_DICE if old.dice.kind == "real" else Dice.fresh()
        record = Record(old.game, old.seats, dice, old.rules, started=started)
        if match.is_won:
            return Session(self.game, record._replace(match=Match(match.target)))
        following = record._replace(match=match._replace(id=old.match_id), id=next_id(old.id))
        return Session(self.game, following)
