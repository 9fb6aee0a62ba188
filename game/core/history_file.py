"""Many games as one JSON file, written and read a game at a time so that size is no obstacle."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from typing import Any

from game.core.errors import InvalidError
from game.core.json_data import end_of_value, field, read_json, write_json
from game.core.pasted import holds_record
from game.core.record import MAX_CHARACTERS, VERSION, check_version
from game.text.invalid import records

FORMAT = "aces-and-deuces history"
MAX_MEGABYTES = 500
OPENING = f'{{"format":"{FORMAT}","version":{VERSION},"games":['
_GAMES = re.compile(r'"games"\s*:\s*\[')
_CLOSING = re.compile(r"\n\]")
_GAP = re.compile(r"[\s,]*")
_GAME = re.compile(r'\{\s*"(?:version|actions)"')  # As written, or with its keys sorted.


def game_line(data: dict[str, Any], is_first: bool) -> str:
    checksum = sha256(_canonical(data)).hexdigest()[:16]
    return ("\n" if is_first else ",\n") + write_json(data | {"checksum": checksum})


def closing(progress: Mapping[str, object]) -> str:
    return f'\n],"progress":{write_json(progress)}}}\n'


def check_file_size(size: int) -> None:
    if size > MAX_MEGABYTES * 10**6:
        raise InvalidError(records.history_too_big(MAX_MEGABYTES))


class Reader:
    """Fed a file piece by piece, it gives each game's data, or the reason why that is damaged."""

    def __init__(self) -> None:
        self.heading: dict[str, Any] = {}  # Everything but the games.
        self.flaw = ""  # What is wrong with the file as a whole, once it has all been read.
        self.position = 0  # How many characters of games have been read.
        self._text = ""
        self._digest = sha256()  # Format 1 has one checksum, for all of its games.
        self._count = 0

    def feed(self, piece: str, is_last: bool) -> Iterator[dict[str, Any] | InvalidError]:
        """Raises an InvalidError, before giving any game, if this is no history file."""
        self._text += piece
        ahead = 0 if is_last else MAX_CHARACTERS  # So that no game is judged by half of it.
        if not self.heading:
            if len(self._text) < ahead:
                return
            self._read_heading()
        text, at = self._text, _skip_gap(self._text, 0)
        while len(text) - at > ahead and not self._is_closing(at):
            game, end = self._game_at(at)
            self.position += end - at
            yield game
            at = _skip_gap(text, end)
        self._text = text[at:]
        if is_last:
            self._read_closing()

    def _game_at(self, at: int) -> tuple[dict[str, Any] | InvalidError, int]:
        text = self._text
        with suppress(InvalidError):
            end = end_of_value(text, at) or at
            if isinstance(data := read_json(text[at:end]), dict):
                return self._checked(data), end
        following = _GAME.search(text, at + 1) or _CLOSING.search(text, at)
        return InvalidError(records.GAME_DAMAGED), following.start() if following else len(text)

    def _is_closing(self, at: int) -> bool:
        return self._text[at] == "]" and not _GAME.search(self._text, at)

    def _read_heading(self) -> None:
        games = _GAMES.search(self._text)
        start = self._text[: games.end()] if games else ""
        try:
            heading = read_json(start + "]}")
        except InvalidError:
            heading = None
        if not isinstance(heading, dict) or heading.get("format") != FORMAT:
            raise InvalidError(
                records.IS_ONE_GAME if holds_record(self._text) else records.NOT_HISTORY
            )
        check_version(field(heading, "version", int, VERSION))
        self.heading, self._text = heading, self._text[len(start) :]

    def _checked(self, data: dict[str, Any]) -> dict[str, Any] | InvalidError:
        checksum, canonical = data.pop("checksum", None), _canonical(data)
        self._digest.update((b"," if self._count else b"[") + canonical)
        self._count += 1
        if checksum is not None and checksum != sha256(canonical).hexdigest()[:16]:
            return InvalidError(records.GAME_CHANGED)
        return data

    def _read_closing(self) -> None:
        try:
            self.heading |= read_json('{"games":[' + self._text)
        except InvalidError:
            self.flaw = records.HISTORY_CUT_OFF
            return
        self._digest.update(b"]" if self._count else b"[]")
        if self.heading.get("checksum") not in (None, self._digest.hexdigest()):
            self.flaw = records.HISTORY_CHANGED


def _skip_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _canonical(data: object) -> bytes:
    return json.dumps(data, sort_keys=True, separators=(",", ":")).encode()
