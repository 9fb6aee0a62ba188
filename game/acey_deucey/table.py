"""A game of Acey-Deucey as immutable states: the opening, each part of a turn, and the end."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from game.acey_deucey.actions import Began, Blocked, Done, Moved, Name, Opened, Resign, RollsAgain
from game.acey_deucey.generator import position_of, reach
from game.acey_deucey.moves import Move, Option, can_finish, playable_dice, single_moves
from game.acey_deucey.parts import Part, earns_roll, following, rolled
from game.acey_deucey.position import START, Position, remaining
from game.acey_deucey.refusals import AllPlayed, Attempt, DiceToPlay, NameFirst
from game.acey_deucey.rules import STANDARD, Rules
from game.core.errors import IllegalError
from game.core.game import Action, Event, Roll, Rolled, Throw, TurnEnded
from game.core.outcome import Outcome
from game.core.refusals import GameOver, RollFirst

Phase = Literal["opening", "roll", "move", "name", "done", "over"]


_THROWN = {"opening": 1, "roll": 2}


class Table(NamedTuple):
    rules: Rules = STANDARD
    position: Position = START  # From the side of the seat whose turn it is.
    seat: int = 0
    phase: Phase = "opening"
    roll: tuple[int, ...] = ()  # In the opening, each seat's single die.
    part: Part | None = None
    owed: tuple[int, ...] = ()  # The part's dice that must still be played.
    lost: tuple[int, ...] = ()  # The part's dice that cannot be.
    outcome: Outcome | None = None

    @property
    def throw(self) -> Throw | None:
        dice = _THROWN.get(self.phase)
        return Throw(self.seat, dice) if dice else None

    @property
    def sides(self) -> Position:
        """The position from the first seat's side, whoever is to move."""
        return self.position.swapped() if self.seat else self.position

    @property
    def rolls_again(self) -> bool:
        """Whether this turn is still on course for an extra roll."""
        return bool(self.part) and not self.lost and earns_roll(self.roll, self.rules)

    def options(self, source: int | None = None) -> Iterator[Option]:
        """The moves that may be made now: those that leave the other dice playable."""
        return filter(self._is_open, single_moves(self.position, self.owed, self.rules, source))

    def _is_open(self, option: Option) -> bool:
        if option.result.mover or not option.left:
            return can_finish(option.result, option.left, self.rules)
        # The last checker may go with one die, unless playing both would hit on the way.
        keys, _ = reach(self.position, self.owed, self.rules)
        return option.result in (position_of(k, self.position.opponent, self.rules) for k in keys)

    def legal_actions(self) -> Sequence[Move | Name | Done]:
        if self.phase == "name":
            return [Name(face) for face in range(1, 7)]
        if self.phase == "done":
            return [Done()]
        return list(dict.fromkeys(option.move for option in self.options()))

    def actor(self, action: Action) -> int:
        return action.seat if isinstance(action, Resign) else self.seat

    def refusal(self, source: int, target: int | None = None) -> IllegalError:
        """Why a checker cannot go to a target or, with none, anywhere."""
        if self.phase == "move" or (self.phase == "done" and self.lost):
            attempt = Attempt(self.position, self.rules, self.owed, self.lost)
            return IllegalError(attempt.why_not(source, target))
        return self._not_due()

    def _not_due(self) -> IllegalError:
        if self.phase == "move":
            return IllegalError(DiceToPlay(self.owed))
        others = {"name": NameFirst(), "done": AllPlayed(), "over": GameOver()}
        return IllegalError(others.get(self.phase, RollFirst()))

    def resigning_costs(self, seat: int) -> int:
        return remaining(self.sides[seat])

    def apply(self, action: Action) -> tuple["Table", Sequence[Event]]:
        match self.phase, action:
            case "move", Move(source, target):
                return self._move(source, target)
            case "opening", Roll((1 | 2 | 3 | 4 | 5 | 6 as face,)):
                return self._open(face)
            case "roll", Roll((1 | 2 | 3 | 4 | 5 | 6, 1 | 2 | 3 | 4 | 5 | 6) as faces):
                return self._replace(roll=faces)._begin(rolled(faces), [Rolled(self.seat, faces)])
            case "name", Name(1 | 2 | 3 | 4 | 5 | 6 as face):
                assert self.part
                part = following(self.part, self.rules)[face - 1]
                return self._begin(part, [Began(self.seat, part)])
            case "done", Done():
                if self.rolls_again:
                    table = Table(self.rules, self.position, self.seat, "roll")
                    return table, [RollsAgain(self.seat)]
                table = Table(self.rules, self.position.swapped(), 1 - self.seat, "roll")
                return table, [TurnEnded(self.seat)]
            case phase, Resign(0 | 1 as seat) if phase != "over":
                outcome = Outcome(1 - seat, seat, self.resigning_costs(seat), "resigned")
                return self._replace(phase="over", owed=(), outcome=outcome), [outcome]
        raise self._not_due()

    def _open(self, face: int) -> tuple["Table", list[Event]]:
        events: list[Event] = [Rolled(self.seat, (face,))]
        if self.seat == 0:
            return self._replace(seat=1, roll=(face,)), events
        roll = (self.roll[0], face)
        if roll[0] == face:
            return self._replace(seat=0, roll=roll), [*events, Opened(None)]
        starter = roll.index(max(roll))
        return self._replace(seat=starter, roll=roll, phase="roll"), [*events, Opened(starter)]

    def _begin(self, part: Part, events: list[Event]) -> tuple["Table", list[Event]]:
        owed = playable_dice(self.position, part.dice, self.rules)
        lost = list(part.dice)
        for die in owed:
            lost.remove(die)
        begun = Table(self.rules, self.position, self.seat, "move", self.roll, part, owed, (*lost,))
        return begun._settle(events)

    def _move(self, source: int, target: int) -> tuple["Table", list[Event]]:
        for option in single_moves(self.position, self.owed, self.rules, source):
            if option.move.target == target and self._is_open(option):
                # Every replay comes through here, and `_replace` is slow.
                turn = self.seat, self.phase, self.roll, self.part
                moved = Table(self.rules, option.result, *turn, option.left, self.lost)
                return moved._settle([Moved(self.seat, option.move)])
        raise self.refusal(source, target)

    def _settle(self, events: list[Event]) -> tuple["Table", list[Event]]:
        """Work out what comes next, now that a part has begun or a move has been made."""
        assert self.part
        if won := self.position.outcome:
            outcome = won._replace(winner=self.seat, loser=1 - self.seat)
            return self._replace(phase="over", owed=(), outcome=outcome), [*events, outcome]
        if self.owed:
            return self, events
        if self.lost:
            return self._replace(phase="done"), [*events, Blocked(self.seat, self.lost)]
        then = following(self.part, self.rules)
        if len(then) == 1:
            return self._begin(then[0], [*events, Began(self.seat, then[0])])
        return self._replace(phase="name" if then else "done"), events
