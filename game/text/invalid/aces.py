"""What is wrong with an Aces position, record or set of rules."""

from collections.abc import Iterable

from game.text.invalid import quoted

ONLY_ROLLS = "a record of Aces holds only rolls"


def unknown_rule(word: str, known: Iterable[str]) -> str:
    return f"{quoted(word)} is not a rule of Aces; use {', '.join(known)}"


def two_of_a_kind(kind: str, first: str, second: str) -> str:
    return {
        "order": f"a game has one order, not {first} and {second}",
        "ending": f"a game has one ending, not {first} and {second}",
    }[kind]


def not_a_position(text: str) -> str:
    return f"{quoted(text)} is not each seat's number of dice, as in 5,5,5"


def unplayable(most_dice: int) -> str:
    return f"the first seat needs a die, and a table has at most {most_dice}"


def wrong_size(seats: int, allowed: range) -> str:
    return f"Aces is for {allowed[0]} to {allowed[-1]} players, not {seats}"


def seats_differ(seats: int, players: int) -> str:
    return f"the position has {seats} seats for {players} players"
