"""Copies of one game from different tabs, devices and backups, and which of them survive."""

from collections.abc import Iterable, Mapping
from functools import reduce
from typing import Any, NamedTuple

from game.app.library.summary import Summary
from game.core.errors import InvalidError
from game.core.game import Roll
from game.core.json_data import field
from game.core.record import Record, id_from, new_id
from game.core.session import Session
from game.text.invalid import records

# How many times each sitting has changed a game: a version vector. Length cannot tell
# which of two copies is the later, since Undo makes a record shorter.
Edits = Mapping[str, int]


class Copy(NamedTuple):
    summary: Summary
    record: Record
    settled: int  # How many of its actions are past Undo.
    edits: Edits  # Those that made this copy.
    outran: Edits  # Those of shorter copies from elsewhere, whose place it took.
    origin: str = ""  # The address options that began the game.

    @classmethod
    def of(cls, session: Session[Any], saved: float, edits: Edits, origin: str = "") -> "Copy":
        settled = len(session.history)
        if session.can_undo:
            while not isinstance(session.history[settled - 1].action, Roll):
                settled -= 1
        return cls(Summary.of(session, saved), session.record, settled, edits, {}, origin)

    def edited(self, session: Session[Any], editor: str, saved: float) -> "Copy":
        edits = {**self.edits, editor: self.edits.get(editor, 0) + 1}
        copy = Copy.of(session, saved, edits, self.origin)
        return copy._replace(outran=self.outran).tagged(self.summary.tag)

    def tagged(self, tag: str) -> "Copy":
        return self._replace(summary=self.summary._replace(tag=tag))

    def supersedes(self, other: "Copy") -> bool:
        """Whether nothing is lost by keeping this copy and not the other."""
        if self.edits != other.edits:
            if self._descends_from(other) or other._descends_from(self):
                return self._descends_from(other)
            if self._has_met(other) != other._has_met(self):
                return self._has_met(other)
        mine, theirs, settled = self.record, other.record, other.settled
        return (
            (mine.dice.fingerprint == theirs.dice.fingerprint or not theirs.actions)
            and mine.actions[:settled] == theirs.actions[:settled]
            and (self.settled, len(mine.actions)) >= (settled, len(theirs.actions))
        )

    def knows(self, other: "Copy") -> bool:
        """A quick test for the usual case: the other is this very copy, now or earlier."""
        return (
            self.summary.tag == other.summary.tag
            and self._descends_from(other)
            and (self.edits != other.edits or self.record == other.record)
        )

    def _descends_from(self, other: "Copy") -> bool:
        return _includes(self.edits, other.edits)

    def _has_met(self, other: "Copy") -> bool:
        return _includes(_joined(self.edits, self.outran), other.edits)

    def replacing(self, other: "Copy") -> "Copy":
        """This copy, with what is worth keeping from one that it supersedes."""
        record, summary = self.record, self.summary
        outran = _joined(self.outran, other.outran)
        if not self._descends_from(other):
            outran = _joined(outran, other.edits)
        if self.edits == other.edits or not self._has_met(other):
            # Help that was had on one device was had in this game.
            record = record._replace(
                marks=tuple(sorted({*record.marks, *other.record.marks})),
                hinted=tuple(sorted({*record.hinted, *other.record.hinted})),
            )
            if not record.grades and record.actions == other.record.actions:
                record = record._replace(grades=other.record.grades)
        summary = summary._replace(
            labels=tuple(dict.fromkeys((*summary.labels, *record.labels))),
            grades=record.grades,
            saved=summary.saved if summary.outcome else max(summary.saved, other.summary.saved),
        )
        origin = self.origin or other.origin
        return Copy(summary, record, self.settled, self.edits, outran, origin)

    def to_data(self) -> dict[str, Any]:
        return self._asdict() | {"summary": self.summary.to_data(), "record": self.record.to_data()}

    @classmethod
    def from_data(cls, data: object) -> "Copy":
        summary = Summary.from_data(field(data, "summary", dict))
        record = Record.from_data(field(data, "record", dict))
        if (summary.id, summary.actions) != (record.id, len(record.actions)):
            raise InvalidError(records.GAME_DAMAGED)
        history = read_edits(data, "edits"), read_edits(data, "outran")
        return cls(
            summary, record, field(data, "settled", int), *history, field(data, "origin", str)
        )


def read_edits(data: object, name: str) -> Edits:
    edits = field(data, name, dict, {})
    return {editor: field(edits, editor, int) for editor in edits}


def new_editor() -> str:
    return new_id()[:8]


def by_id(copies: Iterable[Copy]) -> dict[str, list[Copy]]:
    games: dict[str, list[Copy]] = {}
    for copy in copies:
        games.setdefault(copy.record.id, []).append(copy)
    return games


def merged(copies: Iterable[Copy]) -> list[Copy]:
    """The copies of one game that no other supersedes. The last one's heir comes last."""
    return reduce(_with, copies, [])


def _with(kept: list[Copy], new: Copy) -> list[Copy]:
    winner = next((old for old in kept if old.supersedes(new)), None)
    survivor = winner.replacing(new) if winner else new
    beaten = [old for old in kept if old is not winner and survivor.supersedes(old)]
    survivor = reduce(Copy.replacing, beaten, survivor)
    replaced = [winner, *beaten] if winner else beaten
    others = [old for old in kept if not any(old is one for one in replaced)]
    tag = min((old.summary.tag for old in replaced), default=new.summary.tag)
    while any(old.summary.tag == tag for old in others):
        tag = id_from(" ".join((tag, *new.record.actions)))[:4]
    return [*others, survivor.tagged(tag)]


def _includes(edits: Edits, others: Edits) -> bool:
    return all(edits.get(editor, 0) >= count for editor, count in others.items())


def _joined(edits: Edits, others: Edits) -> Edits:
    return {**edits, **{name: max(n, edits.get(name, 0)) for name, n in others.items()}}
