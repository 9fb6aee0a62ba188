"""What is wrong with an Acey-Deucey position, roll, level or set of rules. Side 0 is the mover."""

from collections.abc import Iterable

from game.text.invalid import quoted

NOT_TWO_SIDES = "a position is two sides with one / between, as in wait:15/wait:15"
BOTH_OFF = "both sides have borne off every checker"
ALREADY_OVER = "the game is already over: one side has borne off every checker"
DEADLOCK = "neither side can ever move"
BACKGAMMON_ID = (
    "that looks like a backgammon position ID, which has no place for waiting checkers; "
    "write a position as in wait:13,22,21/wait:15"
)


def too_long(limit: int) -> str:
    return f"a position is at most {limit} characters long"


def shared_point(point: int, facing: int) -> str:
    return f"both sides are on the mover's point {point} (the opponent's {facing})"


def not_a_place(entry: str, side: int) -> str:
    fault = (
        f"{quoted(entry)} on the mover's side is not a place or place:count",
        f"{quoted(entry)} on the opponent's side is not a place or place:count",
    )[side]
    return f"{fault}; a place is wait, bar or 1 to 24, and checkers not listed are off"


def count_of_zero(entry: str, side: int) -> str:
    return (
        f"{quoted(entry)} on the mover's side has a count of zero",
        f"{quoted(entry)} on the opponent's side has a count of zero",
    )[side]


def too_many(checkers: int, limit: int, side: int) -> str:
    return (
        f"the mover has {checkers} checkers; a side has at most {limit}",
        f"the opponent has {checkers} checkers; a side has at most {limit}",
    )[side]


def overfull(checkers: int, point: int, side: int) -> str:
    return (
        f"the mover has {checkers} checkers on point {point}, which five a point forbids",
        f"the opponent has {checkers} checkers on point {point}, which five a point forbids",
    )[side]


def not_two_dice(roll: object) -> str:
    return f"a roll is two dice from 1 to 6, not {quoted(roll)}"


def unknown_rule(word: str, known: Iterable[str]) -> str:
    return f"{quoted(word)} is not a house rule; use {', '.join(known)}"


def not_two_players(seats: int) -> str:
    return f"Acey-Deucey is for 2 players, not {seats}"


def not_a_level(name: str, known: Iterable[str]) -> str:
    return f"{quoted(name)} is not a level; use {', '.join(known)}"
