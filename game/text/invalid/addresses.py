"""What is wrong with the options in an address."""

from collections.abc import Iterable

from game.text.invalid import quoted

NO_GAME = "option “game” is missing: use aces or acey-deucey"


def option(name: str) -> str:
    return f"option “{name}”"


def roll_number(number: int) -> str:
    return f"roll {number}"


def too_long(limit: int) -> str:
    return f"the address's options are longer than {limit:,} characters"


def not_one_of(value: str, known: Iterable[str]) -> str:
    return f"{quoted(value)} is not known; use {', '.join(known)}"


def not_a_seed(value: str) -> str:
    return f"{quoted(value)} is not a whole number of up to 30 digits"


def long_question(limit: int) -> str:
    return f"a question is at most {limit} characters long"


def unreadable_file(name: str) -> str:
    return f"{quoted(name)} could not be read: it may have been moved or changed"
