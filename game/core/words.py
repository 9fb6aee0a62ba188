"""Small pieces of English that both games' narration needs."""

from collections.abc import Iterable

YOU = "You"


def does(name: str, verb: str) -> str:
    """A player and a verb that agrees.

    >>> does("You", "pass"), does("Bosun", "pass")
    ('You pass', 'Bosun passes')
    """
    if name == YOU:
        return f"{name} {'are' if verb == 'be' else verb}"
    irregular = {"be": "is", "have": "has", "pass": "passes", "go": "goes"}
    return f"{name} {irregular.get(verb, verb + 's')}"


def whose(name: str) -> str:
    return "Your" if name == YOU else f"{name}’s"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[object]) -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} and {last}" if first else last


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")
