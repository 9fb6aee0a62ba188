"""Takes records from elsewhere into the library, each replayed first."""

from collections import Counter
from collections.abc import Awaitable, Callable
from datetime import datetime
from typing import Any, Literal, NamedTuple

from game.app.library.copies import Copy, Edits, read_edits
from game.app.library.library import Library
from game.app.library.matches import place_after, place_of
from game.catalogue import replaying
from game.core.errors import IllegalError, InvalidError
from game.core.json_data import field
from game.core.record import Record, id_from
from game.core.thinking import Thinking

Fate = Literal["added", "updated", "diverged", "known"]
InSlices = Callable[[Thinking[Any]], Awaitable[Any]]  # Runs work without holding up the page.


class Arrival(NamedTuple):
    """A record, and what its last library knew of it."""

    record: Record
    saved: float
    edits: Edits
    outran: Edits
    origin: str

    @classmethod
    def from_data(cls, data: object) -> "Arrival":
        record = Record.from_data(data).identified()
        saved = field(data, "saved", float, _seconds(record.started))
        # A record with no past is its own first edit, the same wherever it is taken in.
        edits = read_edits(data, "edits") or {id_from(ascii(record))[:8]: 1}
        saved = saved if 0 <= saved < 1e11 else 0.0
        return cls(record, saved, edits, read_edits(data, "outran"), field(data, "origin", str, ""))

    def replayed(self) -> Thinking[Copy]:
        session = yield from replaying(self.record)
        return Copy.of(session, self.saved, self.edits, self.origin)._replace(outran=self.outran)


def departure(copy: Copy) -> dict[str, Any]:
    """A copy as the data that `Arrival` reads."""
    past = {"edits": copy.edits, "outran": copy.outran, "origin": copy.origin}
    return copy.record.to_data() | past | {"saved": copy.summary.saved}


def _seconds(utc: str) -> float:
    try:
        return datetime.fromisoformat(utc).timestamp()
    except (ValueError, OverflowError):
        return 0.0


class Intake:
    def __init__(self, library: Library, in_slices: InSlices) -> None:
        self._library, self._in_slices = library, in_slices
        self.fates: Counter[Fate] = Counter()
        self.refused: dict[Any, ValueError] = {}  # By the names that `take` was given.
        self._began = library.now()
        self._unplayed: list[Copy] = []

    async def take(self, games: dict[Any, object]) -> None:
        """File a few games' data. A bad one is noted, and holds up no other."""
        arrivals = {}
        for name, data in games.items():
            try:
                arrival = Arrival.from_data(data)
                # Or a game from a device whose clock is ahead would stay the latest here.
                arrivals[name] = arrival._replace(saved=min(arrival.saved, self._began))
            except InvalidError as error:
                self.refused[name] = error
        known = await self._library.filed.copies({one.record.id for one in arrivals.values()})
        await self._file(await self._in_slices(self._replayed(arrivals, known)), known)

    def _replayed(
        self, arrivals: dict[Any, Arrival], known: dict[str, list[Copy]]
    ) -> Thinking[list[Copy]]:
        copies: list[Copy] = []
        for name, arrival in arrivals.items():
            record = arrival.record
            same = (old for old in known.get(record.id, ()) if old.record == record)
            try:
                if old := next(same, None):  # It was replayed when it first came.
                    copy = old._replace(edits=arrival.edits, outran=arrival.outran)
                else:
                    copy = yield from arrival.replayed()
            except (InvalidError, IllegalError) as error:
                self.refused[name] = error
                continue
            is_unplayed = not record.actions and not record.match.id and record.match.game > 1
            (self._unplayed if is_unplayed else copies).append(copy)
            yield
        return copies

    async def finish(self) -> None:
        """Release 1 made up a match's next game at every export. The last game says as much."""
        if self._unplayed:
            games = await self._library.summaries()
            reached = {place_after(game) for game in games if game.outcome}
            reached |= {place_of(game) for game in games}
            new = {place_of(copy.summary): copy for copy in self._unplayed}
            await self._file([copy for place, copy in new.items() if place not in reached], {})

    async def _file(self, copies: list[Copy], known: dict[str, list[Copy]]) -> None:
        kept = await self._library.take(copies)
        for id, after in kept.items():
            self.fates[_fate(known.get(id, []), after)] += 1


def _fate(before: list[Copy], after: list[Copy]) -> Fate:
    if not before:
        return "added"
    if len(after) > len(before):
        return "diverged"
    was, now = ({copy.record.actions for copy in copies} for copies in (before, after))
    return "known" if was == now else "updated"
