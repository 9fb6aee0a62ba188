"""A game's record: all that is needed to replay it. Saves, links and text encode this."""

import os
import re
from hashlib import sha256
from typing import Any, NamedTuple

from game.core.dice import Dice
from game.core.errors import InvalidError
from game.core.json_data import field, items, write_json
from game.core.names import named_apart
from game.core.outcome import Outcome
from game.text.invalid import records

VERSION = 2
MAX_ACTIONS = 50_000
MAX_CHARACTERS = 1_000_000
MAX_SEATS = 99
MAX_SCORE = 1_000_000
LEVELS = ("beginner", "casual", "strong", "expert")
MARKS = ("hinted", "practice")
ID = re.compile("[0-9a-f]{16}")


class Seat(NamedTuple):
    name: str
    level: str = ""  # Empty for a person.
    colour: str = ""  # Like the emblem, a word; empty if the player chose none.
    emblem: str = ""
    is_away: bool = False  # A friend who played on another device. Shared records do not say.

    @property
    def is_here(self) -> bool:
        return not (self.level or self.is_away)


class Match(NamedTuple):
    """The running score before this game. With a target of 0 the match is open-ended."""

    target: int = 0
    game: int = 1
    score: tuple[int, ...] = ()
    id: str = ""  # The id of its first game; empty in that game itself.

    def after(self, outcome: Outcome, seats: int) -> "Match":
        """Where a game has no winner, the tally counts losses."""
        score = enumerate(self.score or (0,) * seats)
        totals = tuple(points + outcome.points * (seat == outcome.seat) for seat, points in score)
        return self._replace(game=self.game + 1, score=totals)

    @property
    def is_won(self) -> bool:
        return 0 < self.target <= max(self.score, default=0)

    def leaders(self, counts_losses: bool) -> tuple[int, ...]:
        """The seats with the most points or the fewest losses: the winners, once it is won."""
        best = (min if counts_losses else max)(self.score, default=0)
        return tuple(seat for seat, points in enumerate(self.score) if points == best)

    @classmethod
    def from_data(cls, data: object) -> "Match":
        numbers = field(data, "target", int), field(data, "game", int), items(data, "score", int)
        return cls(*numbers, field(data, "id", str, ""))


class SeatGrade(NamedTuple):
    """What a review found of one seat's play, kept so that History need not repeat it."""

    seat: int
    decisions: int  # Unforced ones, without those that were hinted.
    costs: tuple[tuple[str, float], ...] = ()  # Points given away, by kind of decision.

    def to_data(self) -> dict[str, Any]:
        return {"seat": self.seat, "decisions": self.decisions, "costs": dict(self.costs)}

    @classmethod
    def from_data(cls, data: object) -> "SeatGrade":
        costs = field(data, "costs", dict)
        by_kind = tuple((kind, field(costs, kind, float)) for kind in costs)
        return cls(field(data, "seat", int), field(data, "decisions", int), by_kind)


class Record(NamedTuple):
    game: str
    seats: tuple[Seat, ...]
    dice: Dice
    rules: str = ""
    start: str = ""
    started: str = ""  # UTC, as 2027-01-02T15:04:05Z.
    marks: tuple[str, ...] = ()
    match: Match = Match()
    actions: tuple[str, ...] = ()
    id: str = ""  # Given for life when the game first enters a library.
    hinted: tuple[int, ...] = ()  # The rolls, counted from 1, whose play had help.
    grades: tuple[SeatGrade, ...] = ()

    def to_data(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            **self._asdict(),
            "seats": [seat._asdict() for seat in self.seats],
            "dice": self.dice._asdict(),
            "match": self.match._asdict(),
            "actions": " ".join(self.actions),
            "grades": [grade.to_data() for grade in self.grades],
        }

    @classmethod
    def from_data(cls, data: object) -> "Record":
        """Check the shape of parsed JSON. Whether the game was legal is for a Session to say."""
        check_version(version := field(data, "version", int))
        dice = field(data, "dice", dict)
        record = cls(
            game=field(data, "game", str),
            seats=read_seats(data),
            dice=Dice(
                field(dice, "kind", str),
                field(dice, "fingerprint", str),
                field(dice, "secret", str),
                items(dice, "script", str),
                field(dice, "inherited", int),
            ),
            rules=field(data, "rules", str),
            start=field(data, "start", str),
            started=field(data, "started", str),
            marks=items(data, "marks", str),
            match=Match.from_data(field(data, "match", dict)),
            actions=tuple(field(data, "actions", str).split()),
            id=field(data, "id", str, ""),
            hinted=items(data, "hinted", int, []),
            grades=tuple(map(SeatGrade.from_data, field(data, "grades", list, []))),
        )
        return record.identified() if version == 1 else record

    def identified(self) -> "Record":
        """With an id. One that had none gets it from what no move changes, so its copies agree."""
        if self.id:
            return self
        heading = (self.game, self.rules, self.start, self.started, self.match.game)
        players = [(seat.name, seat.level) for seat in seated_apart(self.seats)]
        dice = (self.dice.fingerprint, self.dice.script, self.dice.inherited)
        return self._replace(id=id_from(write_json([heading, players, dice])))

    @property
    def match_id(self) -> str:
        return self.match.id or self.id

    def check(self) -> None:
        """Refuse a record whose heading makes no sense."""
        self._check_words()
        self._check_numbers()
        self.dice.check()

    def _check_words(self) -> None:
        for unknown, values, known in (
            (records.unknown_level, [seat.level for seat in self.seats if seat.level], LEVELS),
            (records.unknown_mark, self.marks, MARKS),
        ):
            for value in values:
                if value not in known:
                    raise InvalidError(unknown(value, known))
        if not re.fullmatch(r"([0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9:]{8}Z)?", self.started):
            raise InvalidError(records.not_a_time(self.started))
        for given in (self.id, self.match.id):
            if given and not ID.fullmatch(given):
                raise InvalidError(records.not_an_id(given))
        for word in (word for seat in self.seats for word in (seat.colour, seat.emblem)):
            if not re.fullmatch("[a-z-]{0,20}", word):
                raise InvalidError(records.not_an_emblem(word))

    def _check_numbers(self) -> None:
        match, seats = self.match, len(self.seats)
        if len(match.score) not in (0, seats):
            raise InvalidError(records.SCORE_MISMATCH)
        counts = (match.target, match.game, *match.score, self.dice.inherited, *self.hinted)
        if not all(0 <= number <= MAX_SCORE for number in counts):
            raise InvalidError(records.out_of_range(MAX_SCORE))
        for seat, decisions, costs in self.grades:
            figures = (decisions, *(cost for _, cost in costs))
            if not (0 <= seat < seats and all(0 <= figure <= MAX_SCORE for figure in figures)):
                raise InvalidError(records.GRADE_MALFORMED)
        if len(self.actions) > MAX_ACTIONS + 1:  # A full record may still be resigned.
            raise InvalidError(records.too_many_actions(MAX_ACTIONS))

    @property
    def labels(self) -> list[str]:
        """Why this game does not count in a player's record against the computer."""
        dice = self.dice
        applies = {
            "seeded": dice.kind == "seeded",
            "real dice": dice.kind == "real",
            "scripted rolls": dice.script,
            "hinted": self.hinted or "hinted" in self.marks,
            # What the record holds decides, whether or not it admits to it with a mark.
            "practice": "practice" in self.marks
            or dice.inherited
            or (self.start and not dice.script),
        }
        return [label for label, reason in applies.items() if reason]


def new_id() -> str:
    return os.urandom(8).hex()


def id_from(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def next_id(previous: str) -> str:
    """The id of a match's next game: whichever tab or device starts it, it is one game."""
    return previous and id_from(f"after:{previous}")


def read_seats(data: object) -> tuple[Seat, ...]:
    return tuple(
        Seat(
            field(seat, "name", str),
            *(
                field(seat, name, type(usual), usual)
                for name, usual in Seat._field_defaults.items()
            ),
        )
        for seat in field(data, "seats", list)
    )


def seated_apart(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    if len(seats) > MAX_SEATS:
        raise InvalidError(records.too_many_seats(MAX_SEATS))
    names = named_apart(seat.name for seat in seats)
    return tuple(Seat(name, *seat[1:]) for seat, name in zip(seats, names, strict=True))


def check_version(version: int) -> None:
    if version > VERSION:
        raise InvalidError(records.newer_format(version, VERSION))
    if version < 1:
        raise InvalidError(records.VERSION_UNKNOWN)


def check_size(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise InvalidError(records.too_long(MAX_CHARACTERS))
