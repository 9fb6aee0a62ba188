"""What a play does, and how two plays differ, read off the positions that they leave."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.acey_deucey.bot.lines import Line
from game.acey_deucey.coach.shots import shots
from game.acey_deucey.parts import earns_roll
from game.acey_deucey.position import (
    BAR,
    HOME,
    POINTS,
    WAIT,
    Position,
    counts,
    facing,
    pips,
    rearmost,
    remaining,
)
from game.acey_deucey.rules import Rules

WALL = 4  # Points in a row that are worth a mention.
BURIED = 3  # A checker on this point or a lower one can seldom block or hit again.
TALL = 4  # Checkers on a point, of which some would be more use elsewhere.
DEEDS = 2  # More than this many are not read.
FEWER_SHOTS = 4  # A smaller gap explains a difference only if nothing else does.

Theme = Literal[
    "entering", "hitting", "naming doubles", "safety", "building", "racing", "bearing off"
]


class Reason(NamedTuple):
    """One true thing about a play. Points go by its player's numbers."""

    kind: Literal[
        "wins",
        "no move",
        "hits",  # On `points`.
        "bears off",  # `number` checkers.
        "wall",  # Of `number` points.
        "makes points",  # `points`.
        "enters",  # `number` checkers.
        "brings home",  # `number` checkers.
        "advances",  # By `number` pips.
        "moves within home",
        "keeps roll",
        "loses roll",
        "breaks contact",
        "shots",  # `number` rolls in 36 hit.
        "despite shots",  # The same, where the next best play is no less safe.
    ]
    number: int = 0
    points: tuple[int, ...] = ()


class Difference(NamedTuple):
    """What sets the better play apart, with each play's count of it."""

    kind: Literal[
        "wins",
        "keeps roll",
        "more hits",
        "fewer hits",
        "other doubles",  # The faces named.
        "more off",
        "fewer shots",
        "longer wall",
        "more points",
        "more entered",
        "fewer entered",
        "more home",
        "breaks contact",
        "keeps contact",
        "fewer gaps",
        "fewer buried",
        "holds point",  # `better` is a point that only the better play holds.
        "fewer blots",
        "lower stack",
        "rear forward",
        "rear back",
        "placing",  # Nothing that can be counted.
    ]
    better: int = 0
    made: int = 0


class Effect:
    """The counts that a play changes."""

    def __init__(self, start: Position, line: Line) -> None:
        self.start, self.end, self.rolls_again = start, line.result, line.rolls_again
        before, after = counts(start.mover), counts(self.end.mover)
        struck = counts(start.opponent), counts(self.end.opponent)
        downwards = POINTS[::-1]
        self.hits = tuple(p for p in downwards if struck[0][facing(p)] > struck[1][facing(p)])
        self.made = tuple(p for p in downwards if before[p] < 2 <= after[p])
        self.held = {point for point in POINTS if after[point] > 1}
        self.buried, self.stack = sum(after[1 : BURIED + 1]), max(after[1:WAIT])
        self.blots = after[1:WAIT].count(1)
        self.off = remaining(start.mover) - remaining(self.end.mover)
        self.entered = sum(before[place] - after[place] for place in (WAIT, BAR))
        self.home = sum(before[HOME + 1 :]) - sum(after[HOME + 1 :])
        self.gaps = after[1 : HOME + 1].count(0)
        self.wall = longest_wall(self.end)


def reasons(
    start: Position, roll: tuple[int, ...], line: Line, rules: Rules, beaten: Line | None = None
) -> tuple[Reason, ...]:
    """The chief things that a play does, then what it leaves.

    Shots are its price, and no reason for it, unless it leaves fewer than the one it has `beaten`.
    """
    end = line.result
    if not end.mover:
        return (Reason("wins"),)
    if end == start:
        return (Reason("no move"),)
    told = [*_deeds(Effect(start, line))][:DEEDS]
    if earns_roll(roll, rules):
        told.append(Reason("keeps roll" if line.rolls_again else "loses roll"))
    is_exposed = not end.is_race and not line.rolls_again
    risk = shots(end, rules) if is_exposed else 0
    is_price = bool(risk and beaten and risk >= shots(beaten.result, rules))
    if end.is_race and not start.is_race:
        told.append(Reason("breaks contact"))
    elif is_exposed and not is_price:
        told.append(Reason("shots", risk))
    if not told and rearmost(start.mover) > HOME:
        told.append(Reason("advances", pips(start.mover) - pips(end.mover)))
    if not told:
        told.append(Reason("moves within home"))
    if is_price:
        told.append(Reason("despite shots", risk))
    return tuple(told)


def _deeds(effect: Effect) -> Iterator[Reason]:
    if effect.hits:
        yield Reason("hits", points=effect.hits)
    if effect.off:
        yield Reason("bears off", effect.off)
    if effect.wall >= WALL and effect.wall > longest_wall(effect.start):
        yield Reason("wall", effect.wall)
    elif effect.made and not effect.end.is_race:
        yield Reason("makes points", points=effect.made)
    if effect.entered:
        yield Reason("enters", effect.entered)
    if effect.home:
        yield Reason("brings home", effect.home)


def difference(
    start: Position, better: Line, made: Line, faces: tuple[int, int], rules: Rules
) -> Difference:
    """The weightiest count on which two plays differ. `faces` are the doubles named, or 0."""
    return next(_differences(Effect(start, better), Effect(start, made), faces, rules))


def _differences(
    better: Effect, made: Effect, faces: tuple[int, int], rules: Rules
) -> Iterator[Difference]:
    if not better.end.mover:
        yield Difference("wins")
    if better.rolls_again and not made.rolls_again:
        yield Difference("keeps roll")
    hits = len(better.hits), len(made.hits)
    if hits[0] > hits[1]:
        yield Difference("more hits", *hits)
    # With another roll to come, nobody shoots at the position that the play leaves.
    exposed = not (better.rolls_again or made.rolls_again)
    risks = (shots(better.end, rules), shots(made.end, rules)) if exposed else (0, 0)
    if risks[1] - risks[0] >= FEWER_SHOTS:
        yield Difference("fewer shots", *risks)
    if better.off > made.off:
        yield Difference("more off", better.off, made.off)
    if better.end.is_race != made.end.is_race:
        yield Difference("breaks contact" if better.end.is_race else "keeps contact")
    if better.wall >= WALL and better.wall > made.wall:
        yield Difference("longer wall", better.wall, made.wall)
    if not better.end.is_race and len(better.held) > len(made.held):
        yield Difference("more points", len(better.held), len(made.held))
    if hits[0] < hits[1]:
        yield Difference("fewer hits", *hits)
    if all(faces) and faces[0] != faces[1]:
        yield Difference("other doubles", *faces)
    if better.entered != made.entered:
        more = better.entered > made.entered
        yield Difference("more entered" if more else "fewer entered", better.entered, made.entered)
    if risks[0] < risks[1]:
        yield Difference("fewer shots", *risks)
    if better.end.is_race and better.home > made.home:
        yield Difference("more home", better.home, made.home)
    if rearmost(better.end.mover) <= HOME and better.gaps < made.gaps:
        yield Difference("fewer gaps", better.gaps, made.gaps)
    if not better.end.is_race:
        yield from _differences_of_shape(better, made)
    if (ahead := rearmost(made.end.mover) - rearmost(better.end.mover)) > 0:
        yield Difference("rear forward")
    yield Difference("rear back" if ahead and not better.end.is_race else "placing")


def _differences_of_shape(better: Effect, made: Effect) -> Iterator[Difference]:
    if better.buried < made.buried and rearmost(better.end.mover) > HOME:
        yield Difference("fewer buried", better.buried, made.buried)
    if points := better.held - made.held:
        yield Difference("holds point", max(points.intersection(better.made) or points))
    if better.blots < made.blots:
        yield Difference("fewer blots", better.blots, made.blots)
    if better.stack < made.stack >= TALL:
        yield Difference("lower stack", better.stack, made.stack)


def theme(start: Position, better: Line, other: Line, faces: tuple[int, int]) -> Theme:
    """What the choice between two plays is about."""
    one, two = Effect(start, better), Effect(start, other)
    if faces[0] != faces[1]:
        return "naming doubles"
    if one.hits != two.hits:
        return "hitting"
    if one.off or two.off or rearmost(start.mover) <= HOME:
        return "bearing off"
    if one.end.is_race or two.end.is_race:
        return "racing"
    if one.entered != two.entered or counts(start.mover)[BAR] > 1:
        return "entering"
    return "safety" if one.blots < two.blots and len(one.held) <= len(two.held) else "building"


def longest_wall(position: Position) -> int:
    """The most points in a row that the mover holds in the way of an opposing checker."""
    held = counts(position.mover)
    in_the_way = range(max(facing(rearmost(position.opponent)), 0) + 1, WAIT)
    return max(map(len, bytes(held[point] > 1 for point in in_the_way).split(b"\0")))
