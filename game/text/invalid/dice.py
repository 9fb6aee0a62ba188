"""What is wrong with a roll, or with what a record says of its dice."""

from collections.abc import Iterable

from game.text.invalid import quoted

WRONG_SECRET = "the dice's secret does not match their fingerprint"


def not_a_roll(text: str) -> str:
    return f"{quoted(text)} is not a roll: write faces from 1 to 6, as in 6-5"


def unknown_kind(kind: str, known: Iterable[str]) -> str:
    return f"{quoted(kind)} is not a kind of dice; use {', '.join(known)}"


def not_a_fingerprint(digits: int) -> str:
    return f"the dice's fingerprint is not {digits} hexadecimal digits"
