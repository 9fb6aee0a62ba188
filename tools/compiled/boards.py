"""Positions as arrays, and the plays of some dice, read off the generator's table of steps."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

from game.acey_deucey.generator import POINT_LIMIT, step_table
from game.acey_deucey.position import BAR, PLACES, WAIT, Position, counts, every_count
from game.acey_deucey.rules import Rules

Board = NDArray[np.int8]  # The mover's counts, then from OTHER on the opponent's. Off counts too.
Whole = NDArray[np.int64]
Function = TypeVar("Function", bound=Callable[..., Any])

OTHER = 32
SIZE = 2 * OTHER
MOST_PLAYS = 60_000
STEP_BITS = 8  # A play is its steps, the first lowest, each as 32 * die + source.


def kernel(function: Function) -> Function:
    """Compile a function that makes no arrays, so that none it is handed is reference-counted."""
    options: Any = {"cache": True, "fastmath": True, "nogil": True, "_nrt": False}
    return cast(Function, njit(error_model="numpy", **options)(function))


class Steps(NamedTuple):
    must_be_empty: Whole  # By die and source, a bit for each place.
    hit_to: int
    point_limit: int
    doubles_roll_again: bool
    complements: bool

    @classmethod
    def of(cls, rules: Rules) -> "Steps":
        def bits(mask: int) -> int:
            return sum(bool(byte) << place for place, byte in enumerate(counts(mask)))

        return cls(
            np.array([[bits(step[2]) for step in steps] for steps in step_table(rules)]),
            WAIT if rules.free_reentry else BAR,
            POINT_LIMIT if rules.five_a_point else 0,
            rules.doubles_roll_again,
            rules.complements,
        )


def board_of(position: Position) -> Board:
    sides = (every_count(side).ljust(OTHER, b"\0") for side in position)
    return np.frombuffer(bytearray().join(sides), np.int8)


def position_on(board: Board) -> Position:
    sides = (board[start + 1 : start + PLACES].tobytes() for start in (0, OTHER))
    return Position(*(int.from_bytes(side, "little") << 8 for side in sides))


@kernel
def copy(source: Any, target: Any) -> None:
    for at in range(len(target)):
        target[at] = source[at]


@kernel
def swap(board: Board) -> None:
    for place in range(OTHER):
        board[place], board[OTHER + place] = board[OTHER + place], board[place]


@kernel
def stage_on(board: Board) -> int:
    """0 in contact and 1 in a race."""
    own = other = BAR
    while not board[own]:
        own -= 1
    while not board[OTHER + other]:
        other -= 1
    return int(own + other < WAIT)


@kernel
def ends(step: int) -> tuple[int, int]:
    source = step & 31
    return source, max(min(source, WAIT) - (step >> 5 & 7), 0)


@kernel
def play_out(board: Board, play: int, hit_to: int) -> None:
    while play:
        source, target = ends(play)
        board[source] -= 1
        board[target] += 1
        if target and board[OTHER + WAIT - target]:
            board[OTHER + WAIT - target] = 0
            board[OTHER + hit_to] += 1
        play >>= STEP_BITS


@kernel
def plays(board: Board, high: int, low: int, steps: Steps, found: Whole) -> tuple[int, bool]:
    """Fill `found` with the legal plays, some alike. Returns how many, and if they are complete."""
    dice = 4 if high == low else 2
    start = 0
    for place in range(1, PLACES):
        start |= (board[place] > 0) << place
    found[0], count, best = 0, 1, 0
    for order in range(1 if high == low else 2):
        play, depth, source, held = 0, 0, BAR, start
        while True:
            die = high if (depth + order) % 2 == 0 else low
            if depth == dice or source == 0:  # Take back a step, and try the place after it.
                if depth == 0:
                    break
                depth -= 1
                source, target = ends(play >> STEP_BITS * depth)
                play &= (1 << STEP_BITS * depth) - 1
                board[source] += 1
                board[target] -= 1
                held = (held | 1 << source) & ~((board[target] == 0) << target)
                source -= 1
                continue
            target = max(min(source, WAIT) - die, 0)
            if (
                not held >> source & 1
                or held & steps.must_be_empty[die, source]
                or (target and board[OTHER + WAIT - target] > 1)
                or (target and board[target] == steps.point_limit > 0)
            ):
                source -= 1
                continue
            board[source] -= 1
            board[target] += 1
            held = (held & ~((board[source] == 0) << source) | 1 << target) & ~1
            play |= (32 * die + source) << STEP_BITS * depth
            depth += 1
            fullness = 2 * dice if depth == dice or not held else 2 * depth - order
            if fullness > best:
                count, best = 0, fullness
            if fullness == best:
                found[count] = play
                count += 1
            if steps.point_limit:  # A full point may be vacated, so every order counts.
                source = BAR
    return count, best == 2 * dice
