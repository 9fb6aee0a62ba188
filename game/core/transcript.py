"""A record as readable text: a heading, a line for each roll, and the result."""

import re
from collections.abc import Callable
from typing import Any

from game.core.dice import Dice, read_roll
from game.core.errors import InvalidError, quoted, refusing_at
from game.core.game import Game, Roll
from game.core.record import (
    MAX_ACTIONS,
    VERSION,
    Match,
    Record,
    Seat,
    check_size,
    check_version,
    clean_name,
)
from game.core.session import Session

_TITLE = re.compile(r"aces & deuces record ([0-9]{1,9})")
_PLAYER = re.compile(r"player ([0-9]{1,2})(?: ?\( ?(\w+) ?\))?")
_ROLL_LINE = re.compile(r"[0-9]+ ?\. ?p([0-9]{1,2}) ([^:]+)(?::(.*))?")
_MATCH = re.compile(r"game ([0-9]{1,9}) ?, ?target ([0-9]{1,9}) ?, ?score((?: [0-9]{1,9})*)")
_FIELDS = "game rules start started marks match dice fingerprint secret script inherited".split()


def write_transcript(session: Session[Any]) -> str:
    record = session.shared
    dice, match = record.dice, record.match
    score = " ".join(map(str, ("score", *match.score)))
    heading = {
        "Game": session.game.title,
        "Rules": record.rules,
        "Start": record.start,
        **{
            f"Player {number}" + (f" ({seat.level})" if seat.level else ""): seat.name
            for number, seat in enumerate(record.seats, 1)
        },
        "Started": record.started,
        "Marks": ", ".join(record.marks),
        "Match": f"game {match.game}, target {match.target}, {score}" if match != Match() else "",
        "Dice": dice.kind,
        "Fingerprint": dice.fingerprint,
        "Secret": dice.secret,
        "Script": ", ".join(dice.script),
        "Inherited": dice.inherited,
    }
    rows, rolls = [""], 0
    for step, after in zip(session.history, [*session.history[1:], None], strict=False):
        if isinstance(step.action, Roll):
            rolls += 1
            rows.append(f"{rolls:>3}. P{step.before.throw.seat + 1} {step.action}:")
        elif not (after and isinstance(after.action, Roll)):  # Otherwise it is implied.
            rows[-1] += f" {step.action}"
    lines = [
        f"Aces & Deuces record {VERSION}",
        *(f"{name}: {value}" for name, value in heading.items() if value),
        *(row.removesuffix(":") for row in rows),
        "",
        f"Result: {_result(session)}",
    ]
    return "\n".join(lines) + "\n"


def read_transcript(text: str, game_named: Callable[[str], Game[Any]]) -> Session[Any]:
    """Read and replay a text record. A refusal names the line and the cause."""
    check_size(len(text))
    tidied = (" ".join(line.split()) for line in text.lstrip("\ufeff").splitlines())
    lines = [(number, line) for number, line in enumerate(tidied, 1) if line]
    if not lines:
        raise InvalidError("it is empty: there is no game record in it")
    title = _TITLE.fullmatch(lines[0][1].lower())
    if not title:
        raise InvalidError("it is not a game record: those begin “Aces & Deuces record”")
    check_version(int(title[1]))
    (last, ending), body = lines[-1], lines[1:-1]
    label, _, result = ending.lower().partition(":")
    if label.strip() != "result":
        raise InvalidError(f"line {last}: the text is cut off; its last line must be the result")

    in_heading = next((n for n, (_, line) in enumerate(body) if not _is_field(line)), len(body))
    record = _read_heading(body[:in_heading])
    game = game_named(record.game)
    session = Session(game, record._replace(game=game.name))
    for number, line in body[in_heading:]:
        with refusing_at(f"line {number}"):
            _play_line(session, line.lower())
    if result.strip() != _result(session).lower():
        raise InvalidError(
            f"line {last}: the moves give “{_result(session)}”, not {quoted(result.strip())}"
        )
    return session


def _result(session: Session[Any]) -> str:
    outcome = session.state.outcome
    if outcome is None:
        return "unfinished"
    if outcome.winner is None:
        return f"P{outcome.loser + 1} loses"
    return f"P{outcome.winner + 1} wins {outcome.points} point{'s' * (outcome.points != 1)}"


def _is_field(line: str) -> bool:
    return ":" in line and not line[0].isdigit()


def _read_heading(lines: list[tuple[int, str]]) -> Record:
    fields = dict.fromkeys(_FIELDS, "")
    seats: list[Seat] = []
    for number, line in lines:
        name, _, value = map(str.strip, line.partition(":"))
        with refusing_at(f"line {number}"):
            if player := _PLAYER.fullmatch(name.lower()):
                if int(player[1]) != len(seats) + 1:
                    raise InvalidError(f"player {len(seats) + 1} should come next")
                seats.append(Seat(clean_name(value), player[2] or ""))
            elif fields.get(name.lower()) != "":
                raise InvalidError(f"{quoted(name)} is not a heading, or stands twice")
            else:
                fields[name.lower()] = value.lower()

    def listed(name: str) -> tuple[str, ...]:
        return tuple(fields[name].replace(",", " ").split())

    match = _MATCH.fullmatch(fields["match"] or "game 1, target 0, score")
    if not match:
        raise InvalidError("the match should read like “game 2, target 25, score 7 0”")
    if not re.fullmatch("[0-9]{0,9}", fields["inherited"]):
        raise InvalidError("the number of inherited rolls is not a number")
    kind: Any = fields["dice"]
    inherited = int(fields["inherited"] or 0)
    return Record(
        fields["game"],
        tuple(seats),
        Dice(kind, fields["fingerprint"], fields["secret"], listed("script"), inherited),
        fields["rules"].replace(" ", ""),
        fields["start"].replace(" ", ""),
        fields["started"].upper(),
        listed("marks"),
        Match(int(match[2]), int(match[1]), tuple(map(int, match[3].split()))),
    )


def _play_line(session: Session[Any], line: str) -> None:
    if row := _ROLL_LINE.fullmatch(line):
        if (implied := session.game.implied(session.state)) is not None:
            session.play(implied)
        throw = session.state.throw
        if throw and throw.seat + 1 != int(row[1]):
            raise InvalidError(f"it is P{throw.seat + 1}'s roll, not P{row[1]}'s")
        session.play(read_roll(row[2]))
        line = row[3] or ""
    for word in line.split():  # A line with no roll goes on from the last, as mailers wrap them.
        with refusing_at(quoted(word)):
            session.say(word)
        if len(session.history) > MAX_ACTIONS:
            raise InvalidError(f"a record holds at most {MAX_ACTIONS:,} actions")
