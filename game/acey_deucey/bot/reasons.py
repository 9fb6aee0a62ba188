"""A few true words about a play, read off the position that it leaves."""

from game.acey_deucey.bot.turns import Turn
from game.acey_deucey.generator import SIDE, position_of, reach
from game.acey_deucey.parts import ROLLS, Part, following, rolled
from game.acey_deucey.position import (
    BAR,
    HOME,
    OFF,
    POINTS,
    WAIT,
    Position,
    counts,
    facing,
    rearmost,
)
from game.acey_deucey.rules import Rules
from game.core.words import counted, listed

WALL = 4


def reason(start: Position, turn: Turn, rules: Rules) -> str:
    end, moves = turn.result, turn.moves
    if not end.mover:
        return "wins the game"
    if not moves:
        return "nothing can move"
    before, after = counts(start.mover), counts(end.mover)
    hits = [move.target for move in moves if move.hit]
    made = [point for point in reversed(POINTS) if before[point] < 2 <= after[point]]
    off = sum(move.target == OFF for move in moves)
    home = sum(move.target <= HOME < move.source for move in moves)
    entered = sum(before[place] - after[place] for place in (WAIT, BAR))

    deeds = []
    if hits:
        deeds.append(f"hits on {listed(hits)}")
    if off:
        deeds.append(f"bears off {off}")
    if not end.is_race and (wall := _longest_wall(after)) > max(_longest_wall(before), WALL - 1):
        deeds.append(f"builds a wall of {wall}")
    elif made and not end.is_race:
        deeds.append(f"makes points {listed(made)}" if made[1:] else f"makes your {made[0]}-point")
    if entered:
        deeds.append(f"enters {entered}")
    if home:
        deeds.append(f"brings {home} home")
    if turn.rolls_again:
        then = "keeps the extra roll"
    elif end.is_race:
        then = "" if start.is_race else "gets clear for the race"
    else:
        exposed = shots(end, rules)
        then = f"leaves {counted(exposed, 'shot')} in 36" if exposed else "leaves no shot"
    return "; ".join(filter(None, [*deeds[:2], then])) or "moves towards home"


def shots(position: Position, rules: Rules) -> int:
    """How many of the opponent's 36 rolls can hit, the doubles that a 1-2 names included."""
    in_range = counts(position.mover)[max(facing(rearmost(position.opponent)), 1) : WAIT]
    if 1 not in in_range:
        return 0
    return sum(ways for roll, ways in ROLLS if _can_hit(position.swapped(), rolled(roll), rules))


def _can_hit(position: Position, part: Part, rules: Rules) -> bool:
    keys, played = reach(position, part.dice, rules)
    if max(keys) > SIDE:
        return True
    return played == part.dice and any(
        _can_hit(position_of(key, position.opponent, rules), then, rules)
        for then in following(part, rules)
        for key in keys
    )


def _longest_wall(held: bytes) -> int:
    return max(map(len, bytes(held[point] > 1 for point in POINTS).split(b"\0")))
