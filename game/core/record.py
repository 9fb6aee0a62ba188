"""A game's record: all that is needed to replay it. Saves, links and text encode this."""

import re
from typing import Any, NamedTuple

from game.core.dice import Dice, fingerprint_of
from game.core.errors import InvalidError, quoted
from game.core.outcome import Outcome

VERSION = 1
MAX_ACTIONS = 50_000
MAX_CHARACTERS = 1_000_000
MAX_NAME = 40
MAX_SCORE = 1_000_000
LEVELS = ("beginner", "casual", "strong", "expert")
MARKS = ("hinted", "practice")


class Seat(NamedTuple):
    name: str
    level: str = ""  # Empty for a person.


class Match(NamedTuple):
    """The running score before this game. With a target of 0 the match is open-ended."""

    target: int = 0
    game: int = 1
    score: tuple[int, ...] = ()

    def after(self, outcome: Outcome, seats: int) -> "Match":
        """Where a game has no winner, the tally counts losses."""
        score = enumerate(self.score or (0,) * seats)
        totals = tuple(points + outcome.points * (seat == outcome.seat) for seat, points in score)
        return Match(self.target, self.game + 1, totals)

    @property
    def is_won(self) -> bool:
        return 0 < self.target <= max(self.score, default=0)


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

    def to_data(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            **self._asdict(),
            "seats": [seat._asdict() for seat in self.seats],
            "dice": self.dice._asdict(),
            "match": self.match._asdict(),
            "actions": " ".join(self.actions),
        }

    @classmethod
    def from_data(cls, data: object) -> "Record":
        """Check the shape of parsed JSON. Whether the game was legal is for a Session to say."""
        check_version(_field(data, "version", int))
        dice, match = _field(data, "dice", dict), _field(data, "match", dict)
        return cls(
            game=_field(data, "game", str),
            seats=tuple(
                Seat(clean_name(_field(seat, "name", str)), _field(seat, "level", str))
                for seat in _field(data, "seats", list)
            ),
            dice=Dice(
                _field(dice, "kind", str),
                _field(dice, "fingerprint", str),
                _field(dice, "secret", str),
                _items(dice, "script", str),
                _field(dice, "inherited", int),
            ),
            rules=_field(data, "rules", str),
            start=_field(data, "start", str),
            started=_field(data, "started", str),
            marks=_items(data, "marks", str),
            match=Match(
                _field(match, "target", int),
                _field(match, "game", int),
                _items(match, "score", int),
            ),
            actions=tuple(_field(data, "actions", str).split()),
        )

    def check(self) -> None:
        """Refuse a record whose heading makes no sense."""
        dice, match = self.dice, self.match
        for what, values, known in (
            ("level", [seat.level for seat in self.seats if seat.level], LEVELS),
            ("mark", self.marks, MARKS),
            ("kind of dice", [dice.kind], ("secret", "seeded", "real")),
        ):
            for value in values:
                if value not in known:
                    raise InvalidError(f"{quoted(value)} is not a {what}; use {', '.join(known)}")
        if dice.kind != "real" and not re.fullmatch("[0-9a-f]{64}", dice.fingerprint):
            raise InvalidError("the dice's fingerprint is not 64 hexadecimal digits")
        if dice.secret and not (
            dice.secret.isascii() and fingerprint_of(dice.secret) == dice.fingerprint
        ):
            raise InvalidError("the dice's secret does not match their fingerprint")
        if not re.fullmatch(r"([0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9:]{8}Z)?", self.started):
            raise InvalidError(f"{quoted(self.started)} is not a time like 2027-01-02T15:04:05Z")
        if len(match.score) not in (0, len(self.seats)):
            raise InvalidError("the match score does not have one number for each player")
        numbers = (match.target, match.game, *match.score, dice.inherited)
        if not all(0 <= number <= MAX_SCORE for number in numbers):
            raise InvalidError(f"a count or score is not between 0 and {MAX_SCORE:,}")
        if len(self.actions) > MAX_ACTIONS:
            raise InvalidError(f"a record holds at most {MAX_ACTIONS:,} actions")

    @property
    def labels(self) -> list[str]:
        """Why this game does not count in a player's record against the computer."""
        dice = {"secret": [], "seeded": ["seeded"], "real": ["real dice"]}[self.dice.kind]
        return [*dice, *(["scripted rolls"] if self.dice.script else []), *self.marks]


def clean_name(text: str) -> str:
    name = " ".join(text.split())
    if not 0 < len(name) <= MAX_NAME:
        raise InvalidError(f"a name has 1 to {MAX_NAME} characters; {quoted(name)} has {len(name)}")
    if re.search("[\ud800-\udfff]", name):
        raise InvalidError("a name holds half of a character")
    return name


def check_version(version: int) -> None:
    if version > VERSION:
        raise InvalidError(
            f"it was saved by a newer release (format {quoted(version)}; this one reads {VERSION})"
        )
    if version < 1:
        raise InvalidError("its format version is not one that was ever used")


def check_size(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise InvalidError(f"a record is at most {MAX_CHARACTERS:,} characters long")


def _field(data: object, name: str, kind: type) -> Any:
    if not isinstance(data, dict) or type(data.get(name)) is not kind:
        raise InvalidError(f"the record's “{name}” is missing or of the wrong type")
    return data[name]


def _items(data: object, name: str, kind: type) -> tuple[Any, ...]:
    return tuple(_field({name: item}, name, kind) for item in _field(data, name, list))
