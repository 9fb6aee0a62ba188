"""The game in progress, one of each kind, saved after every action."""

import json
from typing import Any, NamedTuple

from game.catalogue import GAMES, replay
from game.core.dice import fingerprint_of
from game.core.json_data import read_json
from game.core.record import Record
from game.core.session import Session
from game.web import dialog, dom, storage

UNREADABLE = "unreadable:"


class Save(NamedTuple):
    session: Session[Any]
    origin: str = ""  # The address options that began it, so that a reload finds it again.
    filed: bool = False  # It is over, and History has it.

    @property
    def unfinished(self) -> Session[Any] | None:
        """The game in progress, or the next game of a match in progress."""
        session = self.session.rematch(dom.now()) if self.session.state.outcome else self.session
        match = session.heading.match
        return session if session.history or (match.target and match.game > 1) else None


class Slot:
    def __init__(self, game: str) -> None:
        self.game, self.key = game, f"game:{game}"
        self._seen: str | None = None  # What this tab last read or wrote.
        self._save: Save | None = None  # Kept here too, for when storage takes nothing.
        self._stuck = False  # An unreadable save could not be moved aside, so it stays put.
        self.is_saving = True

    @property
    def moved_on(self) -> bool:
        """Another tab has written here since this one looked."""
        return storage.read(self.key) not in (self._seen, None)

    def load(self) -> Save | None:
        if self.moved_on:
            self._seen, self._save = storage.read(self.key), None
            self._read(self._seen or "")
        return self._save

    def _read(self, text: str) -> None:
        try:
            data: Any = read_json(text)
            session = replay(Record.from_data(data))
            self._save = Save(session, str(data.get("origin", "")), data.get("filed") is True)
        except ValueError as error:
            aside = UNREADABLE + fingerprint_of(ascii(text))[:8]
            self._stuck = not (storage.write(aside, text) and storage.write(self.key, None))
            dialog.notice(
                "unreadable",
                f"Your saved game of {GAMES[self.game].title} cannot be read: {error}. It is kept.",
                dom.button(
                    "", "Download", do=f"download-kept {self.key if self._stuck else aside}"
                ),
            )

    def store(self, save: Save) -> None:
        self._save = save
        extras = {"origin": save.origin, "filed": save.filed, "unfinished": bool(save.unfinished)}
        text = json.dumps(save.session.record.to_data() | extras)
        saved = not self._stuck and storage.write(self.key, text)
        if saved:
            self._seen = text
        if saved != self.is_saving:
            self.is_saving = saved
            warning = "Not saving: this browser’s storage is blocked or full. You can play on."
            dialog.notice("saving", "" if saved else warning)
            dom.reveal("unsaved", not saved)

    @property
    def at_stake(self) -> list[Session[Any]]:
        """What History must be given before this slot is used for another game."""
        if not (save := self.load()):
            return []
        unfiled = save.session if save.session.state.outcome and not save.filed else None
        return list(filter(None, (unfiled, save.unfinished)))

    @property
    def in_progress(self) -> bool:
        """Judged without a replay, so that the home screen need not wait for one."""
        if not self.moved_on:
            return bool(self._save and self._save.unfinished)
        return (storage.read(self.key) or "").endswith('"unfinished": true}')


SLOTS = {name: Slot(name) for name in GAMES}
