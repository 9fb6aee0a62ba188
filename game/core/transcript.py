"""A record as readable text: a heading, a line for each roll, and the result."""

import re
from collections.abc import Callable
from typing import Any

from game.core.dice import Dice, read_roll
from game.core.errors import InvalidError, refusing_at
from game.core.game import Game, Roll
from game.core.pasted import Lines
from game.core.record import VERSION, Match, Record, Seat, check_version
from game.core.session import Session
from game.text.invalid import quoted, records

_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"))
_PLAYER = re.compile(r"player ?([0-9]{1,2})(?: ?\(([^)]*)\))?")
_ROLL_LINE = re.compile(r"(?:[0-9]+ ?[.)] ?)?p([0-9]{1,2}) ([^:]+)(?::(.*))?")
_FIRST_ROLL = re.compile(r"(?:[0-9]+ ?[.)] ?)?p[0-9]{1,2} ", re.IGNORECASE)
_MATCH = re.compile(
    r"game ([0-9]{1,9}) ?, ?target ([0-9]{1,9}) ?, ?score((?: [0-9]{1,9})*)(?: ?, ?id (\w+))?"
)
_RESULT = re.compile(r"result ?:(.*)", re.IGNORECASE)
_FIELDS = (
    "game id rules start started marks hinted match dice fingerprint secret script inherited"
).split()


def write_transcript(session: Session[Any]) -> str:
    rows, rolls = [""], 0
    for step, after in zip(session.history, [*session.history[1:], None], strict=False):
        if isinstance(step.action, Roll):
            rolls += 1
            rows.append(f"{rolls:>3}. P{step.before.throw.seat + 1} {step.action.word}:")
        elif not (after and isinstance(after.action, Roll)):  # Otherwise it is implied.
            rows[-1] += f" {step.action.word}"
    lines = [
        f"Aces & Deuces record {VERSION}",
        f"Game: {session.game.title}",
        *(f"{name}: {value}" for name, value in _heading(session.shared).items() if value),
        *(row.removesuffix(":") for row in rows),
        "",
        f"Result: {_result(session)}",
    ]
    return "\n".join(lines) + "\n"


def _heading(record: Record) -> dict[str, object]:
    dice, match = record.dice, record.match
    score = " ".join(map(str, ("score", *match.score))) + (match.id and f", id {match.id}")
    return {
        "Id": record.id,
        "Rules": record.rules,
        "Start": record.start,
        **{_player(number, seat): seat.name for number, seat in enumerate(record.seats, 1)},
        "Started": record.started,
        "Marks": ", ".join(record.marks),
        "Hinted": ", ".join(map(str, record.hinted)),
        "Match": f"game {match.game}, target {match.target}, {score}" if match != Match() else "",
        "Dice": dice.kind,
        "Fingerprint": dice.fingerprint,
        "Secret": dice.secret,
        "Script": ", ".join(dice.script),
        "Inherited": dice.inherited,
    }


def _player(number: int, seat: Seat) -> str:
    chosen = (seat.colour and f"colour {seat.colour}", seat.emblem and f"emblem {seat.emblem}")
    about = ", ".join(filter(None, (seat.level, *chosen)))
    return f"Player {number} ({about})" if about else f"Player {number}"


def _result(session: Session[Any]) -> str:
    outcome = session.state.outcome
    if outcome is None:
        return "unfinished"
    if outcome.winner is None:
        return f"P{outcome.loser + 1} loses"
    return f"P{outcome.winner + 1} wins {outcome.points} point{'s' * (outcome.points != 1)}"


def read_transcript(lines: Lines, game_named: Callable[[str], Game[Any]]) -> Session[Any]:
    """Replay a text record, given from its version on. A refusal names the line and the cause."""
    check_version(version := _number(re.split(r"\D", lines[0][1])[0]))
    end = next((n for n, (_, line) in enumerate(lines) if _RESULT.match(line)), None)
    if end is None:
        raise InvalidError(records.text_cut_off(lines[-1][0]))
    body = lines[1:end]
    in_heading = next((n for n, (_, line) in enumerate(body) if _starts_play(line)), len(body))
    record = _read_heading(body[:in_heading])
    game = game_named(record.game)
    record = record._replace(game=game.name)
    session = Session(game, record.identified() if version == 1 else record)
    for number, line in body[in_heading:]:
        with refusing_at(records.at_line(number)):
            _play_line(session, line.lower().translate(_DASHES))
    # The result may be wrapped, and the rest of a message may follow it.
    ending = " ".join(line for _, line in lines[end : end + 4]).partition(":")[2].strip()
    if not re.match(rf"{_result(session)}(?![0-9])", ending, re.IGNORECASE):
        number, line = lines[end]
        written = line.partition(":")[2].strip()
        raise InvalidError(records.wrong_result(number, _result(session), written))
    return session


def _starts_play(line: str) -> bool:
    return bool(_FIRST_ROLL.match(line) or re.match(r"p[0-9]\Wresigns", line, re.IGNORECASE))


def _read_heading(lines: Lines) -> Record:
    fields: dict[str, str] = {}
    seats: list[Seat] = []
    for number, name, value in _headings(lines):
        with refusing_at(records.at_line(number)):
            if player := _PLAYER.fullmatch(name):
                if int(player[1]) != len(seats) + 1:
                    raise InvalidError(records.player_out_of_order(len(seats) + 1))
                seats.append(_seat(value, player[2] or ""))
            elif name not in _FIELDS or name in fields:
                raise InvalidError(records.unknown_heading(name))
            else:
                fields[name] = value.lower().translate(_DASHES)

    def word(name: str) -> Any:
        return fields.get(name, "").replace(" ", "")

    def listed(name: str) -> tuple[str, ...]:
        return tuple(fields.get(name, "").replace(",", " ").split())

    match = _MATCH.fullmatch(fields.get("match") or "game 1, target 0, score")
    if not match:
        raise InvalidError(records.MATCH_MALFORMED)
    score = tuple(map(int, match[3].split()))
    inherited = _number(word("inherited"))
    return Record(
        game=fields.get("game", ""),
        seats=tuple(seats),
        dice=Dice(word("dice"), word("fingerprint"), word("secret"), listed("script"), inherited),
        rules=word("rules"),
        start=word("start"),
        started=word("started").upper(),
        marks=listed("marks"),
        match=Match(int(match[2]), int(match[1]), score, match[4] or ""),
        id=word("id"),
        hinted=tuple(map(_number, listed("hinted"))),
    )


def _seat(name: str, about: str) -> Seat:
    """`about` is as in "expert, colour red, emblem anchor", with any of the three left out."""
    given = dict(part.strip().rpartition(" ")[::2] for part in about.split(","))
    return Seat(name, given.get("", ""), given.get("colour", ""), given.get("emblem", ""))


def _headings(lines: Lines) -> list[tuple[int, str, str]]:
    """Each heading's line, name and value. A line with no name goes on from the last."""
    found: list[tuple[int, str, list[str]]] = []
    for number, line in lines:
        name, colon, value = line.partition(":")
        name = name.strip().lower()
        # A wrapped position has colons too, but never a word and a colon followed by a space.
        is_named = name in _FIELDS or _PLAYER.fullmatch(name) or (colon and value[:1] == " ")
        if found and not (colon and is_named):
            found[-1][2].append(line)
        else:
            found.append((number, name, [value]))
    return [(number, name, " ".join(pieces).strip()) for number, name, pieces in found]


def _number(text: str) -> int:
    if not re.fullmatch("[0-9]{0,9}", text):
        raise InvalidError(records.not_a_number(text))
    return int(text or 0)


def _play_line(session: Session[Any], line: str) -> None:
    if row := _ROLL_LINE.fullmatch(line):
        if (implied := session.game.implied(session.state)) is not None:
            session.play(implied)
        throw = session.state.throw
        if throw and throw.seat + 1 != int(row[1]):
            raise InvalidError(records.wrong_roller(throw.seat + 1, int(row[1])))
        session.play(read_roll(row[2]))
        line = row[3] or ""
    # A line with no roll goes on from the last, as mailers wrap them.
    for word in re.findall(r"no move|[^\s,;]+", re.sub(r" ?/ ?| (?=\([1-4]\))", _closed, line)):
        with refusing_at(quoted(word)):
            # Rolls stand before the colon, so `24-20` after it is a move.
            session.say(word.replace("-", "/") if word[0].isdigit() else word)


def _closed(gap: re.Match[str]) -> str:
    return gap[0].strip()
