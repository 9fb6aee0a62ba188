"""Many records as one file, and the one-line summaries that history lists."""

import json
from collections.abc import Iterable
from hashlib import sha256
from typing import Any, NamedTuple

from game.core.errors import InvalidError, refusing_at
from game.core.json_data import read_json
from game.core.record import LEVELS, VERSION, Record, check_version
from game.core.session import Session

FORMAT = "aces-and-deuces history"
MAX_CHARACTERS = 50_000_000


class Summary(NamedTuple):
    """What history shows of a game without replaying it."""

    key: str
    game: str
    started: str
    names: list[str]
    levels: list[str]
    labels: list[str]
    finished: bool
    winner: int | None
    loser: int | None
    points: int

    @classmethod
    def of(cls, session: Session[Any]) -> "Summary":
        record, outcome = session.record, session.state.outcome
        levels = [seat.level for seat in record.seats]
        heading = (key_of(record), record.game, record.started, session.names, levels)
        if outcome is None:
            return cls(*heading, record.labels, False, None, None, 0)
        return cls(*heading, record.labels, True, outcome.winner, outcome.loser, outcome.points)


class Standing(NamedTuple):
    won: int = 0
    lost: int = 0
    points: int = 0


def standings(summaries: Iterable[Summary]) -> dict[str, Standing]:
    """People's record against each level, over finished two-seat games with no label."""
    table = dict.fromkeys(LEVELS, Standing())
    for game in summaries:
        if game.winner is not None and not game.labels and sorted(map(bool, game.levels)) == [0, 1]:
            level, won = max(game.levels), not game.levels[game.winner]
            wins, losses, points = table[level]
            points += game.points if won else -game.points
            table[level] = Standing(wins + won, losses + (not won), points)
    return table


def key_of(record: Record) -> str:
    """Equal records share a key, so merging neither doubles a game nor drops one."""
    return _checksum(record.to_data())[:24]


def write_archive(records: Iterable[Record]) -> str:
    games = [record.to_data() for record in records]
    heading = json.dumps({"format": FORMAT, "version": VERSION, "checksum": _checksum(games)})
    return heading[:-1] + ', "games": [\n' + ",\n".join(map(json.dumps, games)) + "\n]}\n"


def read_archive(text: str) -> list[Record]:
    check_archive_size(len(text))
    data = read_json(text.lstrip("\ufeff"))
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InvalidError("it is not a history file from this game")
    if not isinstance(data.get("version"), int) or not isinstance(data.get("games"), list):
        raise InvalidError("the history file has no version or no list of games")
    check_version(data["version"])
    records = []
    for number, game in enumerate(data["games"], 1):
        with refusing_at(f"game {number}"):
            records.append(Record.from_data(game))
    if data.get("checksum") != _checksum(data["games"]):
        raise InvalidError("the file was changed after export: its checksum does not match")
    return records


def check_archive_size(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise InvalidError(f"a history file is at most {MAX_CHARACTERS // 10**6} MB")


def _checksum(data: object) -> str:
    return sha256(json.dumps(data, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
