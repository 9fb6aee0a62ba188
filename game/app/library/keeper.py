"""Saves the game at the table, and notices when another tab has played on."""

from typing import Any

from game.app.library.copies import Copy, merged, new_editor
from game.app.library.library import Library
from game.catalogue import replay
from game.core.record import new_id, next_id
from game.core.session import Session


class Keeper:
    def __init__(self, library: Library, copy: Copy, session: Session[Any]) -> None:
        """Bring a game to the table, which makes it the latest of its kind."""
        self.library, self.session = library, session
        self._editor = new_editor()
        self.copy = copy
        self._has_filed_sequel = False
        if not copy.summary.outcome:
            self.copy = copy._replace(summary=copy.summary._replace(saved=library.now()))
            library.saver.keep(self.copy)

    @classmethod
    def begin(cls, library: Library, session: Session[Any], origin: str = "") -> "Keeper":
        """Keep a new game. No other is touched by that."""
        session.heading = session.heading._replace(id=session.heading.id or new_id())
        return cls(library, Copy.of(session, 0, {new_editor(): 1}, origin), session)

    @property
    def key(self) -> str:
        """The game's `id` in an address."""
        return self.copy.summary.key

    @property
    def origin(self) -> str:
        return self.copy.origin

    def save(self) -> None:
        """Call after any change to the session. It waits for nothing."""
        if self.session.record != self.copy.record:
            self.copy = self.copy.edited(self.session, self._editor, self.library.now())
            survivor = self._survivor()
            if survivor.record == self.copy.record:
                self.copy = survivor
            self.library.saver.keep(survivor)

    def catch_up(self) -> bool:
        """Call before acting. True if the game has moved on elsewhere: `session` is then new."""
        before, self.copy = self.copy, self._survivor()
        if self.copy is before:
            return False
        was, now = before.record, self.copy.record
        if has_moved_on := (was.actions, was.dice) != (now.actions, now.dice):
            self.session = replay(now)
        elif was != now:  # It was only marked or graded.
            self.session.heading = now._replace(actions=())
        return has_moved_on

    def _survivor(self) -> Copy:
        news = [one for one in self.library.saver.heard_of(self.copy) if not self.copy.knows(one)]
        return merged([*news, self.copy])[-1] if news else self.copy

    async def look_for_sequel(self) -> None:
        self._has_filed_sequel = bool(await self.library.copies(next_id(self.copy.record.id)))

    @property
    def has_sequel(self) -> bool:
        """The match's next game has begun, from this one's result."""
        at_hand = self.library.saver.at_hand(next_id(self.copy.record.id))
        return self._has_filed_sequel or bool(at_hand)

    async def following(self, started: str) -> "Keeper":
        """The next game for the same seats, or the latest if the match has already gone further."""
        session = self.session.rematch(started)
        while session.heading.id and (found := await self.library.find(session.heading.id)):
            if not found[1].state.outcome or found[0].summary.standing.is_won:
                return Keeper(self.library, *found)
            session = found[1].rematch(started)
        return Keeper.begin(self.library, session, self.origin)
