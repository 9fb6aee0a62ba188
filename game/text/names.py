"""Short forms of players' names, for places where a long one cannot fit."""

from collections.abc import Iterator
from functools import lru_cache

from game.text.words import YOU

IN_A_SENTENCE = 7.5  # Ems.
_EMS = {**dict.fromkeys("iljIft.,'’ ", 0.36), **dict.fromkeys("mwMW@%ЖШЩМЮФжшщмюф…", 1.15)}
_BEYOND_LATIN = "\u0250"  # From here on a letter may come from some other, wider font.
_FIRST_WIDE = "\u1100"  # Korean, Chinese, Japanese and emoji all lie beyond it.


@lru_cache(maxsize=512)
def ems(text: str) -> float:
    """A little more than the width of some bold text, in multiples of its size."""
    return sum(map(_width, text))


def _width(letter: str) -> float:
    usual = (0.76 if letter.isupper() else 0.6) * (1.2 if letter >= _BEYOND_LATIN else 1)
    return 1.25 if letter >= _FIRST_WIDE else _EMS.get(letter, usual)


@lru_cache(maxsize=8)
def shortened(names: tuple[str, ...], width: float = IN_A_SENTENCE) -> tuple[str, ...]:
    """Names that fit a width in ems and all differ.

    >>> shortened(("Ann", "Margaret Robinson", "Margaret Wrenfield", "Wilhelmina Drake"))
    ('Ann', 'Margaret R', 'Margaret W', 'Wilhelmina')
    """
    forms = [dict.fromkeys(_forms(name, width)) for name in names]
    short: list[str] = []
    for seat, (name, own) in enumerate(zip(names, forms, strict=True)):
        rivals = {YOU, *short}.union(*forms[:seat], *forms[seat + 1 :])
        keeps = name in own and names.count(name) == 1 and name not in short
        numbered = _cut(_words(name)[0], f" #{seat + 1}", width)
        short.append(name if keeps else next((f for f in own if f not in rivals), numbered))
    return tuple(short)


def _forms(name: str, width: float) -> Iterator[str]:
    if ems(name) <= width:
        yield name
        return
    first, *others = _words(name)
    yield _cut(first, "", width)
    if others:
        last = others[-1]
        yield _cut(first, f" {last if len(last) < 3 else last[0]}", width)
        yield _cut(last, "", width)


def _words(name: str) -> list[str]:
    """Without any decoration around them, unless that is all there is."""
    words = [word.strip(".,;") for word in name.split() if word[:1].isalnum()]
    return words or [name]


def _cut(word: str, ending: str, width: float) -> str:
    """No full stop marks the cut, as the name may end a sentence."""
    if ems(word + ending) > width:
        word = word[:-2] or word  # One missing letter would look like a slip.
    while len(word) > 1 and ems(word + ending) > width:
        word = word[:-1]
    return word + ending
