"""The options in the page's address."""

import re
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, get_args
from urllib.parse import parse_qsl, unquote, urlencode

from game.app.settings import Theme
from game.catalogue import game_named
from game.core.errors import InvalidError, refusing_at
from game.core.record import LEVELS
from game.text.invalid import addresses

MAX_LENGTH = 8_000
MAX_QUESTION = 200
THEMES = get_args(Theme)
_DEFINING = ("position", "roll", "seed", "rules", "players", "level")
_ESCAPED_AMPERSAND = re.compile(r"&(?:(?:amp|#0*38)(?:;|%3b))+", re.IGNORECASE)
_ESCAPED_HASH = re.compile(r"%(?:25)?23(?=(?:record|friend)(?:=|%))", re.IGNORECASE)


def link(**options: object) -> str:
    """An address within the site. Empty options are left out.

    >>> link(page="analyse", position="6,1/6", roll="")
    '?page=analyse&position=6,1/6'
    """
    given = {name: value for name, value in options.items() if value not in ("", None)}
    return "?" + urlencode(given, safe=":,/") if given else ""


class Address(NamedTuple):
    game: str = ""
    embed: str = ""
    mode: str = ""
    theme: Theme | Literal[""] = ""
    position: str = ""
    roll: str = ""
    seed: str = ""
    rules: str = ""
    players: str = ""
    level: str = ""
    page: str = ""
    id: str = ""
    ask: str = ""
    others: tuple[tuple[str, str], ...] = ()  # One page's own options, and those that sites add.
    fragment: str = ""

    @classmethod
    def parse(cls, text: str) -> "Address":
        """Read options and a fragment. Bad values are named."""
        text = _ESCAPED_HASH.sub("#", _ESCAPED_AMPERSAND.sub("&", text))
        query, _, fragment = text.partition("#")
        if len(query) > MAX_LENGTH:
            raise InvalidError(addresses.too_long(MAX_LENGTH))
        pairs = parse_qsl(query.lstrip("?"))
        given = {name.strip().lower(): value.strip() for name, value in pairs}
        options: dict[str, Any] = {}
        for name in _OPTIONS:
            if value := given.pop(name, ""):
                with refusing_at(addresses.option(name)):
                    options[name] = _READERS.get(name, str)(value)
        address = cls(**options, others=tuple(given.items()), fragment=unquote(unquote(fragment)))
        wants_game = address.embed or address.mode or address.origin
        if wants_game and not (address.game or address.page or fragment):
            raise InvalidError(addresses.NO_GAME)
        return address

    def __str__(self) -> str:
        options = dict(zip(_OPTIONS, self, strict=False)) | dict(self.others)
        return link(**options) + f"#{self.fragment}" * bool(self.fragment)

    def option(self, name: str) -> str:
        return dict(self.others).get(name, "")

    @property
    def origin(self) -> str:
        """The options that make this a particular game, rather than whichever one is saved."""
        return link(**{name: getattr(self, name) for name in _DEFINING})[1:]


def _one_of(choices: dict[str, str]) -> Callable[[str], str]:
    def read(value: str) -> str:
        if value.lower() not in choices:
            raise InvalidError(addresses.not_one_of(value, choices))
        return choices[value.lower()]

    return read


def _seed(value: str) -> str:
    if not re.fullmatch("[0-9]{1,30}", value):
        raise InvalidError(addresses.not_a_seed(value))
    return str(int(value))


def _question(value: str) -> str:
    if len(value) > MAX_QUESTION:
        raise InvalidError(addresses.long_question(MAX_QUESTION))
    return " ".join(value.split())


_OPTIONS = Address._fields[:-2]
_READERS: dict[str, Callable[[str], str]] = {
    "game": lambda value: game_named(value).name,
    "embed": _one_of({"1": "1", "0": ""}),
    "mode": _one_of({"turn": "turn", "quiz": "quiz", "game": ""}),
    "theme": _one_of({theme: theme for theme in THEMES}),
    "level": _one_of({level: level for level in LEVELS}),
    "seed": _seed,
    "page": str.lower,
    "ask": _question,
}
