"""Finds a link or a text record in whatever a mailer, a chat or a person has wrapped it in."""

import re
from collections.abc import Iterator

from game.core.errors import InvalidError
from game.text.invalid import records

Lines = list[tuple[int, str]]  # Each with its number in what was pasted.

TITLE = re.compile(r"aces\s*(?:&|&amp;|and)\s*deuces\s+record\s+([0-9]{1,9})", re.IGNORECASE)
MOST_TRIED = 4
_QUOTING = re.compile(r"^(?:[^\S\n]*[>|])+", re.MULTILINE)
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_STARTS_A_LINE = re.compile(
    r" (?=(?:Game|Id|Rules|Start|Player \d+(?: \([^)]*\))?|Started|Marks|Hinted|Match|Dice"
    r"|Fingerprint|Secret|Script|Inherited|Result): |\d+\. P\d)"
)
_BACKGAMMON_ID = re.compile(
    r"XGID=|(?:Position|GNUbg) ?ID\b|\A\s*[A-Za-z0-9+/]{13}[AQgw](?::[A-Za-z0-9+/]{12})?\s*\Z"
)


def as_text(content: bytes) -> str:
    """A file's text."""
    try:
        text = content.decode("utf-8-sig")
    except UnicodeError:
        raise InvalidError(records.NOT_UTF_8) from None
    if "\0" in text:  # UTF-16 without its mark passes for UTF-8.
        raise InvalidError(records.NOT_UTF_8)
    return text


def links_in(text: str, name: str = "record") -> Iterator[str]:
    """What follows each `#name=` in a text, unwrapped and unescaped, to the end of the text."""
    unwrapped = "".join(_unquoted(text).replace("=\n", "").split())
    # Whatever stands for "=" shows how the link was escaped: %3D, %253D, or a scanner's -3D.
    marker = rf"(?:[#*]|23|^){name}(?:([%=*-](?:25)*)3[Dd]|=|(?=eN))"
    for _, found in zip(range(MOST_TRIED), re.finditer(marker, unwrapped), strict=False):
        rest, escape = unwrapped[found.end() :], re.escape(found[1] or "%")
        yield re.sub(rf"{escape}(2[Dd]|5[Ff])|\\(?=[_-])", _unescaped, rest)


def _unescaped(found: re.Match[str]) -> str:
    return chr(int(found[1], 16)) if found[1] else ""


def transcripts_in(text: str) -> Iterator[Lines]:
    """The lines from each record's title on: as they stand, then with a mailer's breaks undone."""
    plain = _unquoted(text)
    for _, title in zip(range(MOST_TRIED), TITLE.finditer(plain), strict=False):
        first = plain.count("\n", 0, title.start()) + 1
        lines = [*enumerate(f"{title[1]}{plain[title.end() :]}".split("\n"), first)]
        if _STARTS_A_LINE.search(lines[0][1]):
            lines = _reflowed(lines)
        yield _tidied(lines)
        if (unfolded := _unfolded(lines)) != lines:
            yield _tidied(unfolded)


def holds_record(text: str) -> bool:
    """Whether a text is meant as a game, readable or not."""
    return any(True for _ in links_in(text)) or any(p.search(text) for p in (TITLE, _BACKGAMMON_ID))


def nothing_found(text: str) -> InvalidError:
    if not _INVISIBLE.sub("", text).strip():
        return InvalidError(records.EMPTY)
    if re.search(r'"format"\s*:\s*"aces-and-deuces history"', text):
        return InvalidError(records.IS_HISTORY)
    return InvalidError(records.BACKGAMMON_ID if _BACKGAMMON_ID.search(text) else records.NO_RECORD)


def _unquoted(text: str) -> str:
    return _QUOTING.sub("", _INVISIBLE.sub("", "\n".join(text.splitlines())))


def _tidied(lines: Lines) -> Lines:
    return [(number, " ".join(words)) for number, line in lines if (words := line.split())]


def _reflowed(lines: Lines) -> Lines:
    """For a record that was run together as one paragraph."""
    paragraph = " ".join(word for _, line in lines for word in line.split())
    return [*enumerate(_STARTS_A_LINE.split(paragraph), lines[0][0])]


def _unfolded(lines: Lines) -> Lines:
    """For a record whose lines were cut at a fixed width, even in the middle of a word."""
    width = max((len(line) for _, line in lines if ":" in line and "/" in line), default=0)
    width = max(width, *(len(line) * line.startswith("Fingerprint") for _, line in lines))
    joined: list[tuple[int, list[str]]] = []
    for number, line in lines:
        goes_on = joined and len(joined[-1][1][-1]) == width
        if goes_on and not _STARTS_A_LINE.match(" " + line.lstrip()):
            joined[-1][1].append(line)
        else:
            joined.append((number, [line]))
    return [(number, "".join(pieces)) for number, pieces in joined]
