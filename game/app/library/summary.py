"""What a list of games shows of one without replaying it."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Any, NamedTuple

from game.catalogue import GAMES
from game.core.errors import InvalidError
from game.core.json_data import field, items
from game.core.outcome import Outcome
from game.core.record import ID, LEVELS, Match, Seat, SeatGrade, read_seats
from game.core.session import Session
from game.text.invalid import records

LABELS = ("seeded", "real dice", "scripted rolls", "hinted", "practice", "unchecked dice")


class Summary(NamedTuple):
    id: str
    game: str
    rules: str
    seats: tuple[Seat, ...]
    match: Match
    labels: tuple[str, ...]
    grades: tuple[SeatGrade, ...]
    outcome: Outcome | None
    seat: int  # Whose turn it is.
    actions: int
    is_playable: bool  # This device can roll its dice, and those of the match's next game.
    saved: float  # When it was last at the table, in seconds since 1970.
    tag: str = ""  # Tells apart copies of one game that were played on differently.

    @classmethod
    def of(cls, session: Session[Any], saved: float, tag: str = "") -> "Summary":
        record, state = session.heading, session.state
        dice, labels = record.dice, record.labels
        if not labels and session.foretold < session.rolls:
            labels.append("unchecked dice")
        is_playable = dice.kind == "real" or (dice.kind != "shared" and bool(dice.secret))
        heading = record.id, record.game, record.rules, record.seats, record.match, (*labels,)
        play = state.outcome, state.seat, len(session.history), is_playable
        return cls(*heading, record.grades, *play, saved, tag)

    @property
    def key(self) -> str:
        """What an address calls this copy."""
        return f"{self.id}.{self.tag}" if self.tag else self.id

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def is_blank(self) -> bool:
        """A table that was opened and never played at."""
        return not self.actions and self.match.game == 1

    @property
    def is_reviewable(self) -> bool:
        """A finished game in which a person here had decisions to make."""
        has_person = any(seat.is_here for seat in self.seats)
        return GAMES[self.game].takes_skill and bool(self.outcome) and has_person

    @property
    def standing(self) -> Match:
        """The match, with this game's result in it if there is one."""
        return self.match.after(self.outcome, len(self.seats)) if self.outcome else self.match

    def to_data(self) -> dict[str, Any]:
        return self._asdict() | {
            "seats": [seat._asdict() for seat in self.seats],
            "match": self.match._asdict(),
            "grades": [grade.to_data() for grade in self.grades],
            "outcome": self.outcome._asdict() if self.outcome else {},
        }

    @classmethod
    def from_data(cls, data: object) -> "Summary":
        ending = field(data, "outcome", dict)
        summary = cls(
            field(data, "id", str),
            field(data, "game", str),
            field(data, "rules", str),
            read_seats(data),
            Match.from_data(field(data, "match", dict)),
            items(data, "labels", str),
            tuple(map(SeatGrade.from_data, field(data, "grades", list))),
            _outcome(ending) if ending else None,
            field(data, "seat", int),
            field(data, "actions", int),
            field(data, "is_playable", bool),
            field(data, "saved", float),
            field(data, "tag", str),
        )
        if not summary._makes_sense():
            raise InvalidError(records.GAME_DAMAGED)
        return summary

    def _makes_sense(self) -> bool:
        seats = range(len(self.seats))
        named = {*self.outcome[:2]} - {None} if self.outcome else {self.seat}
        return (
            bool(ID.fullmatch(self.id) and named)
            and self.game in GAMES
            and all(seat in seats for seat in (*named, *(grade.seat for grade in self.grades)))
            and all(seat.level in ("", *LEVELS) for seat in self.seats)
            and all(label in LABELS for label in self.labels)
            and len(self.match.score) in (0, len(seats))
            and 0 <= self.saved < 1e11
        )


def latest_first(games: Iterable[Summary]) -> list[Summary]:
    """Without those that were never played."""
    played = [game for game in games if not game.is_blank]
    return sorted(played, key=attrgetter("saved"), reverse=True)


def _outcome(data: dict[str, Any]) -> Outcome:
    winner, loser = (
        None if data.get(name) is None else field(data, name, int) for name in ("winner", "loser")
    )
    return Outcome(winner, loser, field(data, "points", int), field(data, "reason", str))
