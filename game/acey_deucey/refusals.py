"""Why a move that the generator did not offer is refused, in players' words."""

from game.acey_deucey.generator import POINT_LIMIT
from game.acey_deucey.moves import single_moves
from game.acey_deucey.position import (
    BAR,
    HOME,
    OFF,
    PLACES,
    POINTS,
    WAIT,
    Position,
    counts,
    facing,
    rearmost,
)
from game.acey_deucey.rules import Rules
from game.core.words import listed


def why_not(
    position: Position,
    owed: tuple[int, ...],
    lost: tuple[int, ...],
    rules: Rules,
    source: int,
    target: int | None,
) -> str:
    """With no target, why the checker cannot move at all."""
    mine, theirs = counts(position.mover), counts(position.opponent)
    if source not in range(1, PLACES) or not mine[source]:
        return "you have no checker there"
    if mine[BAR] and source != BAR:
        return "enter your hit checker first"
    if rules.enter_all_first and mine[WAIT] and source < WAIT:
        return "enter all your waiting checkers first"

    start, dice = min(source, WAIT), (*owed, *lost)
    for move, _, left in single_moves(position, tuple(sorted(dice, reverse=True)), rules):
        if left and move.source == source and target in (move.target, None):
            if lost and lost[0] != owed[0]:
                return f"only one die can be played, so it must be the larger, your {owed[0]}"
            return f"that leaves your {left[0]} unplayable"
    if target is None:
        landings = dict.fromkeys(max(start - die, OFF) for die in dice)
        reasons = (why_not(position, owed, lost, rules, source, place) for place in landings)
        return "; ".join(dict.fromkeys(reasons))

    if target == OFF:
        if rearmost(position.mover) > HOME:
            return "bring all your checkers home before bearing off"
        if rules.exact_bear_off or max(dice) < source:
            return f"bearing off from there takes a {source}"
        return "move the checkers on your higher points first"
    if target not in POINTS or target >= start:
        return "checkers only move forward, towards your home"
    if theirs[facing(target)] > 1:
        return f"point {target} is closed"
    if rules.five_a_point and mine[target] >= POINT_LIMIT:
        return f"point {target} is full: five checkers is the limit"
    distance = start - target
    if distance not in {sum(dice[:n]) for n in range(2, len(dice) + 1)}:
        return f"that is {distance} away, and you have {listed(dict.fromkeys(dice))} to play"
    if mine[BAR] > 1:
        return "enter your other hit checker first"
    if rules.enter_all_first and mine[WAIT] > (source == WAIT):
        return "enter all your waiting checkers first"
    return "the way there is blocked"
