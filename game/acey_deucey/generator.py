"""The one move generator: every position that some dice can lead to.

Results are *keys*: the mover's side, with the opposing checkers that were hit in the bits above
it. Keys are cheap to make and compare, and `position_of` turns one into a Position.
"""

from collections.abc import Iterator
from functools import cache
from itertools import compress
from typing import NamedTuple

from game.acey_deucey.position import (
    ABOVE,
    ANY_ON,
    BAR,
    HOME,
    OFF,
    ONE_ON,
    PLACES,
    WAIT,
    Position,
    counts,
    facing,
)
from game.acey_deucey.rules import Rules

SIDE_BITS = 8 * PLACES
SIDE = (1 << SIDE_BITS) - 1
POINT_LIMIT = 5

_REARMOST_FIRST = range(PLACES - 1, OFF, -1)


class Reach(NamedTuple):
    """The distinct legal results of some dice, and the dice that each of them plays."""

    keys: list[int]
    played: tuple[int, ...]


@cache
def step_table(rules: Rules) -> list[list[tuple[int, int, int, int, int]]]:
    """The rules of one step as data, by die and then by the place that it leaves.

    An entry holds the target; the opponent's number for it; the mover's places that must be
    empty; what the step adds to a key; and the bit that marks a hit.
    """

    def entry(die: int, source: int) -> tuple[int, int, int, int, int]:
        landing = min(source, WAIT) - die
        target = max(landing, OFF)
        if landing < OFF:
            must_be_empty = SIDE if rules.exact_bear_off else ABOVE[source]
        elif landing == OFF:
            must_be_empty = ABOVE[HOME]
        else:
            must_be_empty = ABOVE[max(source, WAIT - 1 if rules.enter_all_first else WAIT)]
        theirs = facing(target) if target else OFF
        shift = ONE_ON[target] - ONE_ON[source]
        return target, theirs, must_be_empty, shift, ONE_ON[theirs] << SIDE_BITS

    return [[entry(die, source) for source in range(PLACES)] for die in range(7)]


def reach(position: Position, dice: tuple[int, ...], rules: Rules) -> Reach:
    """Play as many of the dice as any order allows. `dice` are all alike, or two, larger first."""
    mover, opponent = position
    by_die = step_table(rules)
    high, low = dice[0], dice[-1]

    # A leg plays one die: it extends the keys in one list and collects them in the next.
    start = [mover]
    if high == low:
        levels: list[list[int]] = [start, [], [], [], []][: len(dice) + 1]
        legs = [(by_die[high], levels[n], levels[n + 1]) for n in range(len(dice))]
    else:
        levels = [start, [], [], []]
        _, only_low, only_high, both = levels
        legs = [
            (by_die[high], start, only_high),
            (by_die[low], start, only_low),
            (by_die[low], only_high, both),
            (by_die[high], only_low, both),
        ]

    # Moving rearmost checkers first reaches every result, and skips their other orders.
    # Only a full point spoils that, as it may be vacated later; then the sweep is repeated.
    opposing, visited = counts(opponent), bytearray(counts(mover))
    limited, crowded = rules.five_a_point, False
    for _ in dice:
        for source in compress(_REARMOST_FIRST, reversed(visited)):
            here = ANY_ON[source]
            for by_source, before, after in legs:
                target, theirs, must_be_empty, shift, hit = by_source[source]
                defenders = opposing[theirs]
                if defenders > 1:
                    continue
                if limited:
                    full = POINT_LIMIT * ONE_ON[target] or 1
                    roomy = [key for key in before if key & ANY_ON[target] < full]
                    crowded |= len(roomy) < len(before)
                    before = list(dict.fromkeys(roomy))
                for key in before:
                    if key & here and not key & must_be_empty:
                        after.append(key + shift | hit if defenders else key + shift)
                        visited[target] = 1
        if not crowded:
            break

    keys, played = levels.pop(), dice
    while not keys:
        keys = levels.pop()
        if keys and keys[0] & SIDE:  # A play that wins is complete, whatever dice are left.
            played = dice[: len(levels)] if high == low else ((), (low,), (high,))[len(levels)]
    return Reach(keys if high == low and not crowded else list(dict.fromkeys(keys)), played)


def steps(
    position: Position, die: int, rules: Rules, only_from: int | None = None
) -> Iterator[tuple[int, int, int]]:
    """Each step that one die allows, rearmost first: its source, its target and its key."""
    mover, opponent = position
    own, opposing = counts(mover), counts(opponent)
    by_source, sources = step_table(rules)[die], compress(_REARMOST_FIRST, reversed(own))
    for source in sources if only_from is None else [only_from] * (only_from in sources):
        target, theirs, must_be_empty, shift, hit = by_source[source]
        is_full = rules.five_a_point and own[target] >= POINT_LIMIT
        if opposing[theirs] < 2 and not mover & must_be_empty and not is_full:
            yield source, target, mover + shift + hit * opposing[theirs]


def after_hits(opponent: int, hits: int, rules: Rules) -> int:
    """The opponent's side once the checkers marked in `hits` are knocked off their points."""
    return opponent - hits + hits.bit_count() * ONE_ON[WAIT if rules.free_reentry else BAR]


def position_of(key: int, opponent: int, rules: Rules) -> Position:
    if key <= SIDE:
        return Position(key, opponent)
    return Position(key & SIDE, after_hits(opponent, key >> SIDE_BITS, rules))
