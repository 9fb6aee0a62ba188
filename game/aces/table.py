"""A game of Aces as immutable states: the opening, the turns and the three endings."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.aces.hands import Hand
from game.aces.rules import ACE, DICE_EACH, LEFT, RIGHT, SEATS, Rules, neighbour
from game.core.dice import MAX_DICE
from game.core.errors import IllegalError, InvalidError
from game.core.game import Action, Event, Roll, Rolled, Throw, TurnEnded
from game.core.outcome import Outcome
from game.core.refusals import GameOver, RollFirst, WrongDice
from game.core.values import distinct
from game.text.invalid import aces as invalid

Faces = tuple[int, ...]


@distinct
class Shown(NamedTuple):
    seat: int
    faces: Faces


@distinct
class Tied(NamedTuple):
    seats: tuple[int, ...]

    @property
    def seat(self) -> int:
        return self.seats[0]


@distinct
class Ordered(NamedTuple):
    seats: tuple[int, ...]

    @property
    def seat(self) -> int:
        return self.seats[0]


@distinct
class Passed(NamedTuple):
    seat: int
    face: int
    dice: int
    to: int | None  # None for the centre.


@distinct
class Skipped(NamedTuple):
    seat: int


class Table(NamedTuple):
    rules: Rules
    dice: tuple[int, ...]
    seat: int = 0
    centre: int = 0
    order: tuple[int, ...] = ()  # Empty during the opening.
    places: tuple[tuple[int, ...], ...] = ()  # The opening so far: groups of equals, best first.
    hands: tuple[tuple[Faces, ...], ...] = ()  # Each seat's opening roll, then its tie-breaks.
    outcome: Outcome | None = None

    @classmethod
    def opening(cls, seats: int, rules: Rules = Rules()) -> "Table":
        _check_seats(seats)
        return cls(rules, (DICE_EACH,) * seats, places=(tuple(range(seats)),), hands=((),) * seats)

    @classmethod
    def parse(cls, text: str, rules: Rules = Rules()) -> "Table":
        """Read each seat's dice, clockwise from the player about to roll, as in `5,5,5`."""
        entries = text[:200].split(",")
        if not all(re.fullmatch(r"\s*[0-9]{1,2}\s*", entry) for entry in entries):
            raise InvalidError(invalid.not_a_position(text))
        dice = tuple(map(int, entries))
        _check_seats(len(dice))
        if not dice[0] or sum(dice) > MAX_DICE:
            raise InvalidError(invalid.unplayable(MAX_DICE))
        centre = max(DICE_EACH * len(dice) - sum(dice), 0)
        return cls(rules, dice, centre=centre, order=tuple(range(len(dice))))

    def __str__(self) -> str:
        return ",".join(map(str, self.dice))

    @property
    def throw(self) -> Throw | None:
        return None if self.outcome else Throw(self.seat, self.dice[self.seat])

    @property
    def is_breaking_tie(self) -> bool:
        return not self.order and bool(self.hands[self.seat])

    @property
    def next_seat(self) -> int | None:
        """Who plays after this turn, as the dice lie now."""
        if self.outcome or not self.order:
            return None
        at = self.order.index(self.seat)
        return next((s for s in self.order[at + 1 :] + self.order[:at] if self.dice[s]), None)

    def on_the_brink(self, seat: int) -> bool:
        """One ace from this seat would decide the game."""
        alone = self.rules.ending == "own-last-die" or sum(self.dice) == 1
        return bool(self.order) and not self.outcome and self.dice[seat] == 1 and alone

    def legal_actions(self) -> Sequence[Action]:
        return ()

    def actor(self, action: Action) -> int:
        return self.seat

    def apply(self, action: Action) -> tuple["Table", Sequence[Event]]:
        if self.outcome:
            raise IllegalError(GameOver())
        held = self.dice[self.seat]
        if not isinstance(action, Roll):
            raise IllegalError(RollFirst())
        if len(action.faces) != held or not all(face in range(1, 7) for face in action.faces):
            raise IllegalError(WrongDice(held, action))
        return self._pass(action.faces) if self.order else self._show(action.faces)

    def _show(self, faces: Faces) -> tuple["Table", list[Event]]:
        events: list[Event] = [Shown(self.seat, faces)]
        rolls = (*self.hands[self.seat], faces)
        hands = (*self.hands[: self.seat], rolls, *self.hands[self.seat + 1 :])
        at, group = next((n, group) for n, group in enumerate(self.places) if self.seat in group)
        if self.seat != group[-1]:
            return self._replace(hands=hands, seat=group[group.index(self.seat) + 1]), events

        def hand(seat: int) -> Hand:
            return Hand.of(hands[seat][-1])

        split = [
            tuple(equals) for _, equals in groupby(sorted(group, key=hand, reverse=True), hand)
        ]
        places = (*self.places[:at], *split, *self.places[at + 1 :])
        clockwise = self.rules.order == "clockwise"
        for equals in places[:1] if clockwise else places:
            if len(equals) > 1:
                table = self._replace(hands=hands, places=places, seat=equals[0])
                return table, [*events, Tied(equals)]
        first, seats = places[0][0], len(self.dice)
        order = tuple((first + n) % seats if clockwise else places[n][0] for n in range(seats))
        table = self._replace(hands=hands, places=(), order=order, seat=first)
        return table, [*events, Ordered(order)]

    def _pass(self, faces: Faces) -> tuple["Table", list[Event]]:
        seat, dice = self.seat, list(self.dice)
        events: list[Event] = [Rolled(seat, faces)]
        for face in (ACE, LEFT, RIGHT):
            if count := faces.count(face):
                to = None if face == ACE else neighbour(seat, face, len(dice))
                dice[seat] -= count
                if to is not None:
                    dice[to] += count
                events.append(Passed(seat, face, count, to))
        table = self._replace(dice=tuple(dice), centre=self.centre + faces.count(ACE))

        outcome = None
        if self.rules.ending == "own-last-die" and faces == (ACE,):
            outcome = Outcome(seat, None, 1, "own last die")
        elif not any(dice):
            pays = self.rules.pays
            outcome = Outcome(None if pays else seat, seat if pays else None, 1, "last die")
        if outcome:
            return table._replace(outcome=outcome), [*events, outcome]
        if 0 < dice[seat] < len(faces):
            return table, events

        events.append(TurnEnded(seat))
        at = self.order.index(seat) + 1
        while not dice[self.order[at % len(dice)]]:
            events.append(Skipped(self.order[at % len(dice)]))
            at += 1
        return table._replace(seat=self.order[at % len(dice)]), events


def turn_goes_on(events: Sequence[Event]) -> bool:
    """Whether the seat whose roll brought these events must roll again."""
    return bool(events) and isinstance(events[-1], Passed)


def _check_seats(seats: int) -> None:
    if seats not in SEATS:
        raise InvalidError(invalid.wrong_size(seats, SEATS))


class Aces:
    name, title = "aces", "Aces"
    seats, in_pairs, takes_skill = SEATS, False, False

    def read_rules(self, text: str) -> str:
        return str(Rules.parse(text))

    def begin(self, rules: str, start: str, seats: int) -> Table:
        if not start:
            return Table.opening(seats, Rules.parse(rules))
        table = Table.parse(start, Rules.parse(rules))
        if len(table.dice) != seats:
            raise InvalidError(invalid.seats_differ(len(table.dice), seats))
        return table

    def read(self, state: Table, word: str) -> Sequence[Action]:
        raise InvalidError(invalid.ONLY_ROLLS)

    def implied(self, state: Table) -> None:
        return None


ACES = Aces()
