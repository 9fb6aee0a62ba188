"""The options in the page's address, and the game that they ask for."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from game import aces, acey_deucey
from game.acey_deucey.bot.levels import level_named
from game.acey_deucey.position import START
from game.catalogue import game_named, replay
from game.core.dice import Dice, read_roll
from game.core.errors import InvalidError, quoted, refusing_at
from game.core.names import clean_name
from game.core.record import LEVELS, Record, Seat
from game.core.session import Session
from game.core.words import YOU

MAX_LENGTH = 8_000
DEFAULT_LEVEL = "casual"
THEMES = ("auto", "light", "dark")
CREW = "Bosun Cookie Sparks Chips Gunner Skipper Doc Purser Pilot Yeoman Swabbie Chief".split()
_DEFINING = ("position", "roll", "seed", "rules", "players", "level")


class Address(NamedTuple):
    game: str = ""
    embed: str = ""
    mode: str = ""
    theme: str = ""
    position: str = ""
    roll: str = ""
    seed: str = ""
    rules: str = ""
    players: str = ""
    level: str = ""
    page: str = ""

    @classmethod
    def parse(cls, query: str) -> "Address":
        """Unknown options are ignored, as sites add their own to links. Bad values are named."""
        if len(query) > MAX_LENGTH:
            raise InvalidError(f"the address's options are longer than {MAX_LENGTH:,} characters")
        given = {
            name.strip().lower(): value.strip() for name, value in parse_qsl(query.lstrip("?"))
        }
        options = {}
        for name in cls._fields:
            if value := given.get(name):
                with refusing_at(f"option “{name}”"):
                    options[name] = _READERS.get(name, str)(value)
        address = cls(**options)
        if not address.game and (address.embed or address.mode or address.origin):
            raise InvalidError("option “game” is missing: use aces or acey-deucey")
        return address

    def __str__(self) -> str:
        return "?" + urlencode({n: v for n, v in self._asdict().items() if v}, safe=":,/")

    @property
    def origin(self) -> str:
        """The options that make this a particular game, rather than whichever one is saved."""
        return str(Address(**{name: getattr(self, name) for name in _DEFINING}))[1:]

    def session(self, started: str = "") -> Session[Any]:
        """A new game as the options describe it."""
        is_aces = self.game == aces.ACES.name
        with refusing_at("option “rules”"):
            rules = str((aces.Rules if is_aces else acey_deucey.Rules).parse(self.rules))
        with refusing_at("option “roll”"):
            script = tuple(str(read_roll(roll)) for roll in self.roll.split(",") if roll.strip())
        default_seats = len(self.position.split(",")) if self.position else 3
        with refusing_at("option “players”" if self.players else "option “position”"):
            seats = self._seats(default_seats if is_aces else 2)
            game_named(self.game).begin(rules, "", len(seats))

        start = self.position
        if not start and is_aces and self.mode:
            start = ",".join("5" * len(seats))
        elif not start and not is_aces and (self.mode or (script and "-" in script[0])):
            start = str(START)
        dice = (Dice.seeded(self.seed) if self.seed else Dice.fresh())._replace(script=script)
        marks = ("practice",) if self.position else ()
        record = Record(
            self.game, seats, dice, rules, "".join(start.lower().split()), started, marks
        )
        with refusing_at("option “position”"):
            session = replay(record)
        with refusing_at("option “roll”"):
            _rehearse(replay(record))
        return session

    def _seats(self, count: int) -> tuple[Seat, ...]:
        """`players` is a number of seats, or names; `computer` or a level seats the computer."""
        level = self.level or DEFAULT_LEVEL
        if self.players and not re.fullmatch("[0-9]{1,2}", self.players):
            entries = [clean_name(entry) for entry in self.players.split(",")]
        else:
            count = int(self.players or count)
            entries = [YOU, *["computer"] * count][:count]
        levels = {"computer": level, **{name: name for name in LEVELS}}
        return tuple(
            Seat(CREW[(n - 1) % len(CREW)], levels[entry.lower()])
            if entry.lower() in levels
            else Seat(entry)
            for n, entry in enumerate(entries)
        )


def _rehearse(session: Session[Any]) -> None:
    """Play through the scripted rolls, so that one with the wrong number of dice is caught now."""
    for number, roll in enumerate(session.heading.dice.script, 1):
        with refusing_at(f"roll {number}"):
            if session.state.throw:
                session.roll()
            elif not session.state.outcome and len(read_roll(roll).faces) != 2:
                raise InvalidError(f"this roll is of 2 dice, not {roll}")


def _one_of(**choices: str) -> Callable[[str], str]:
    def read(value: str) -> str:
        if value.lower() not in choices:
            raise InvalidError(f"{quoted(value)} is not known; use {' or '.join(choices)}")
        return choices[value.lower()]

    return read


def _seed(value: str) -> str:
    if not re.fullmatch("[0-9]{1,30}", value):
        raise InvalidError(f"{quoted(value)} is not a whole number of up to 30 digits")
    return str(int(value))


_READERS: dict[str, Callable[[str], str]] = {
    "game": lambda value: game_named(value).name,
    "embed": _one_of(**{"1": "1", "0": ""}),
    "mode": _one_of(turn="turn", game=""),
    "theme": _one_of(**{theme: theme for theme in THEMES}),
    "seed": _seed,
    "level": level_named,
    "page": _one_of(embed="embed", history="history"),
}
