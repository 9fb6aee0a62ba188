"""A position studied at leisure: all the plays of a roll, or the best play of every roll."""

from collections.abc import Iterable
from typing import NamedTuple

from game.acey_deucey.bot.chances import Chances
from game.acey_deucey.bot.evaluator import Evaluator
from game.acey_deucey.bot.search import EVERY_PLAY, rank
from game.acey_deucey.coach.advice import DEPTHS, Advice, advise
from game.acey_deucey.parts import ROLLS
from game.acey_deucey.position import Position
from game.acey_deucey.rules import Rules
from game.core.thinking import Thinking

MOST_PLAYS = 3_000  # With its doubles, a 1-2 can be played in a hundred thousand ways.
_WIDE = EVERY_PLAY._replace(judged=MOST_PLAYS, budget=60_000)


def every_play(
    position: Position, roll: tuple[int, ...], rules: Rules, evaluator: Evaluator
) -> Thinking[list[Advice]]:
    """Best first, each with the cost that its grade would have."""
    leaders = yield from rank(position, roll, rules, evaluator, DEPTHS[0])
    lines = [one.line for one in leaders]
    ranked = yield from rank(position, roll, rules, evaluator, _WIDE, including=lines)
    return [Advice(position, roll, rules, one, leaders) for one in ranked]


def deepest_first(plays: Iterable[Advice]) -> list[Advice]:
    """Each play once, at its greatest depth. One depth's plays are best first."""
    ordered = sorted(plays, key=lambda one: (-one.depth, -one.chances.worth))
    deepest = {one.line[:2]: one for one in reversed(ordered)}
    return [one for one in ordered if deepest[one.line[:2]] is one]


class RollValue(NamedTuple):
    ways: int  # Out of 36.
    best: Advice
    luck: float  # In points, against the average roll.


class Outlook(NamedTuple):
    """A side's chances before it rolls, and its 21 rolls, the best first."""

    chances: Chances
    rolls: list[RollValue]


def every_roll(
    position: Position, rules: Rules, evaluator: Evaluator, depth: int = 0
) -> Thinking[Outlook]:
    plays = []
    for roll, ways in ROLLS:
        best, *_ = yield from advise(position, roll, rules, evaluator, 1, depth)
        plays.append((ways, best))
    wins = sum(ways * best.chances.wins for ways, best in plays) / 36
    points = sum(ways * best.chances.points for ways, best in plays) / 36
    rolls = [RollValue(ways, best, best.chances.points - points) for ways, best in plays]
    return Outlook(Chances(wins, points), sorted(rolls, key=lambda roll: -roll.luck))
