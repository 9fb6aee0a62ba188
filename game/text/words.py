"""Ways to choose between whole sentences, and to list things."""

from collections.abc import Iterable

YOU = "You"


def by_name(name: str, you: str, other: str) -> str:
    """The sentence that suits a player, who may be called "You".

    >>> by_name("Bosun", "You pass.", "Bosun passes.")
    'Bosun passes.'
    """
    return you if name == YOU else other


def by_count(number: int, one: str, many: str) -> str:
    return one if number == 1 else many


def listed(items: Iterable[object]) -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} and {last}" if first else last


def sentence(text: str) -> str:
    """A message about bad input, standing on its own."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")
