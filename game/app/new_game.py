"""A new game as an address describes it."""

import re
from typing import Any

from game.app.address import Address
from game.app.games import registration
from game.catalogue import game_named, replay
from game.core.dice import Dice, read_roll
from game.core.errors import IllegalError, refusing_at
from game.core.names import clean_name
from game.core.record import LEVELS, Record, Seat
from game.core.refusals import WrongDice
from game.core.session import Session
from game.text.characters import CHARACTERS, CREW
from game.text.invalid.addresses import option, roll_number
from game.text.words import YOU

DEFAULT_LEVEL = "casual"


def session_for(address: Address, started: str = "") -> Session[Any]:
    game, registered = game_named(address.game), registration(address.game)
    with refusing_at(option("rules")):
        rules = game.read_rules(address.rules)
    with refusing_at(option("roll")):
        script = tuple(str(read_roll(roll)) for roll in address.roll.split(",") if roll.strip())
    with refusing_at(option("players" if address.players else "position")):
        seats = _seats(address, registered.usual_seats(address.position), game.takes_skill)
        replay(Record(game.name, seats, Dice.fresh(), rules))

    start = address.position or registered.start_for(address, len(seats))
    dice = (Dice.seeded(address.seed) if address.seed else Dice.fresh())._replace(script=script)
    marks = ("practice",) if address.position else ()
    record = Record(game.name, seats, dice, rules, "".join(start.lower().split()), started, marks)
    with refusing_at(option("position")):
        session = replay(record)
    with refusing_at(option("roll")):
        _rehearse(replay(record))
    return session


def _seats(address: Address, count: int, takes_skill: bool) -> tuple[Seat, ...]:
    """`players` is a number of seats, or names; `computer` or a level seats the computer."""
    if address.players and not re.fullmatch("[0-9]{1,2}", address.players):
        entries = [clean_name(entry) for entry in address.players.split(",")]
    else:
        count = int(address.players or count)
        entries = [YOU, *["computer"] * count][:count]
    levels = {"computer": address.level or DEFAULT_LEVEL, **{name: name for name in LEVELS}}
    seats, taken = [], {entry.casefold() for entry in entries}
    for entry in entries:
        if level := levels.get(entry.lower(), ""):
            names = (CHARACTERS[level].name, *CREW) if takes_skill else CREW
            entry = next((name for name in names if name.casefold() not in taken), entry)
            taken.add(entry.casefold())
        seats.append(Seat(entry, level))
    return tuple(seats)


def _rehearse(session: Session[Any]) -> None:
    """Play through the scripted rolls, so that one with the wrong number of dice is caught now."""
    for number, roll in enumerate(map(read_roll, session.heading.dice.script), 1):
        with refusing_at(roll_number(number)):
            if session.state.throw:
                session.roll()
            elif not session.state.outcome and len(roll.faces) != 2:
                raise IllegalError(WrongDice(2, roll))
