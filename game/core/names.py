"""Players' names: visible, unable to disturb the text around them, and told apart."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from game.core.errors import InvalidError
from game.text.invalid import records

MAX_NAME = 40
# Joiners and tags are part of some emoji and scripts; other format characters only hide or reorder.
_JOINING = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
_BLANK_LETTERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")


def clean_name(text: str) -> str:
    """A name as somebody typed it, tidied, or a refusal that says what is wrong with it."""
    name = _tidied(text)
    if text.strip() and not _look(name):
        raise InvalidError(records.NAME_INVISIBLE)
    return _within_limits(name)


def check_apart(names: Sequence[str]) -> None:
    """Refuse names that look alike, where the person who chose them can be asked for another."""
    for given, shown in zip(names, named_apart(names), strict=True):
        if given != shown:
            raise InvalidError(records.name_taken(given))


def named_apart(names: Iterable[str]) -> list[str]:
    """Names from a record, which must open whatever they are: twins and blanks get a number.

    >>> named_apart(["Ann", "ann", "\\u200b"])
    ['Ann', 'ann 2', 'Player 3']
    """
    apart: dict[str, str] = {}
    for seat, text in enumerate(names, 1):
        name = _tidied(text)
        name = first = _within_limits(name) if _look(name) else records.unnamed(seat)
        number = 1
        while _look(name) in apart:
            number += 1
            name = f"{first[: MAX_NAME - 3].rstrip()} {number}"
        apart[_look(name)] = name
    return list(apart.values())


def _tidied(text: str) -> str:
    text = " ".join(text.split())
    if text.isascii() and text.isprintable():
        return text
    if len(text) > 10 * MAX_NAME:
        raise InvalidError(records.name_length(text, MAX_NAME))
    shown = (c for c in text if unicodedata.category(c) not in ("Cc", "Cf") or _JOINING.match(c))
    return " ".join(_BLANK_LETTERS.sub(" ", "".join(shown)).split())


def _within_limits(name: str) -> str:
    if not 0 < len(name) <= MAX_NAME:
        raise InvalidError(records.name_length(name, MAX_NAME))
    if re.search("[\ud800-\udfff]", name):
        raise InvalidError(records.HALF_A_CHARACTER)
    return name


def _look(name: str) -> str:
    """What the eye takes in of a name. Empty if there is nothing to see."""
    if name.isascii():
        return name.lower()
    letters = unicodedata.normalize("NFKC", name).casefold()
    seen = re.sub("[\u034f\ufe00-\ufe0f]", "", _JOINING.sub("", letters)).strip()
    return seen if any(unicodedata.category(c)[0] not in "MZ" for c in seen) else ""
