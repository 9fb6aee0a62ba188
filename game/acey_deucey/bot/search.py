"""Ranks the plays of a roll by looking rolls ahead. Work is counted, never timed."""

from collections.abc import Sequence
from math import inf
from sys import maxsize
from typing import NamedTuple

from game.acey_deucey.bot.chances import Chances
from game.acey_deucey.bot.evaluator import Evaluator
from game.acey_deucey.bot.lines import WON, Line, Shortlist
from game.acey_deucey.parts import ROLLS
from game.acey_deucey.position import HOME, Position, counts, remaining
from game.acey_deucey.rules import Rules
from game.core.thinking import Thinking

JUDGING = 50  # The work of judging a position, where scouting one is 1.
REPLIES = 2  # Plays judged for each later roll.
# In contact the judge errs differently for the side to roll and the side that waits, so a play's
# value takes this share from the search that stops one roll sooner.
SHALLOWER = 0.25
TIE = 0.01  # Plays in a race that are closer than this, in points, are as good as each other.


class Limits(NamedTuple):
    depth: int  # Rolls looked ahead.
    width: int  # Plays looked ahead from, if they are within the margin of the best.
    budget: int  # Work after which no further play is begun.
    judged: int = 12  # How many of the scout's likeliest plays are judged...
    scout_margin: float = inf  # ...if it puts them within this many points of its first.
    margin: float = 0.3


QUICK = Limits(depth=0, width=0, budget=0, judged=3, scout_margin=0.35)
GLANCE = Limits(depth=0, width=0, budget=20_000)
EVERY_PLAY = Limits(depth=0, width=0, budget=maxsize, judged=maxsize)
EXPERT = Limits(depth=1, width=6, budget=24_000, judged=40)
DEEP = Limits(depth=2, width=8, budget=1_500_000, judged=60, margin=0.5)


class Ranked(NamedTuple):
    """A play with the chances that it leaves its player, found by looking `depth` rolls ahead."""

    line: Line
    chances: Chances
    depth: int

    @property
    def worth(self) -> float:
        return self.chances.worth if self.line.result.mover else WON


def rank(
    position: Position,
    roll: tuple[int, ...],
    rules: Rules,
    evaluator: Evaluator,
    limits: Limits = EXPERT,
    at_least: int = 0,
    including: Sequence[Line] = (),
) -> Thinking[list[Ranked]]:
    """The plays that were judged: those searched deepest first, and among those the best.

    The best `at_least` plays and the lines in `including` are searched to the full depth,
    whatever the margin and the budget. Otherwise a play with no close rival is left as judged.
    """
    return Search(rules, evaluator).rank(position, roll, limits, at_least, including)


def price(line: Line, rules: Rules, evaluator: Evaluator, depth: int = 0) -> Thinking[Ranked]:
    """One play, valued just as `rank` values it at that depth."""
    return Search(rules, evaluator).price(line, depth)


def look_ahead(
    position: Position, rules: Rules, evaluator: Evaluator, depth: int
) -> Thinking[Chances]:
    """The chances of a side about to roll: the average of each roll's best play."""
    return Search(rules, evaluator).look_ahead(position, depth)


def forecast(position: Position, rules: Rules, evaluator: Evaluator) -> Thinking[Chances]:
    """What the chance bar shows for a side about to roll. In a race, looking ahead is cheap."""
    return look_ahead(position, rules, evaluator, depth=int(position.is_race))


class Search:
    """One piece of thinking, with the positions that it has valued and the work that took."""

    def __init__(self, rules: Rules, evaluator: Evaluator) -> None:
        self._rules, self._evaluator = rules, evaluator
        self._known: dict[tuple[Position, int], Chances] = {}
        self.work = 0

    def rank(
        self,
        position: Position,
        roll: tuple[int, ...],
        limits: Limits,
        at_least: int = 0,
        including: Sequence[Line] = (),
    ) -> Thinking[list[Ranked]]:
        spent = self.work + limits.budget
        for_parts = maxsize if self._evaluator.is_exact(position) else limits.budget // 3
        shortlist = Shortlist(self._rules, self._evaluator, limits.judged, for_parts)
        likely = yield from shortlist.of(position, roll)
        self.work += shortlist.work
        least = likely[0].estimate - limits.scout_margin
        lines = {line[:2]: line for line in likely if line.estimate >= least}
        for line in including:
            lines.setdefault(line[:2], line)
        ranked = []
        for line in lines.values():
            ranked.append((yield from self.price(line, 0)))
        _sort(ranked)

        wanted = {line[:2] for line in including}
        for depth in range(1, limits.depth + 1):
            least = ranked[0].worth - limits.margin / depth
            rivals = sum(
                one.worth >= least and one.depth == depth - 1 for one in ranked[: limits.width]
            )
            if rivals < 2 and not at_least and not wanted:
                break
            for at, one in enumerate(ranked):
                affordable = at < rivals and (at < 2 or self.work < spent)
                if affordable or at < at_least or one.line[:2] in wanted:
                    ranked[at] = yield from self.price(one.line, depth)
            _sort(ranked)
        return ranked

    def price(self, line: Line, depth: int) -> Thinking[Ranked]:
        if not line.result.mover:
            return Ranked(line, Chances(1, remaining(line.result.opponent)), depth)
        chances = yield from self.look_ahead(line.to_roll, depth)
        if depth and not line.result.is_race:
            shallower = yield from self.look_ahead(line.to_roll, depth - 1)
            chances = Chances(
                *(a + SHALLOWER * (b - a) for a, b in zip(chances, shallower, strict=True))
            )
        return Ranked(line, chances if line.rolls_again else chances.reversed(), depth)

    def look_ahead(self, position: Position, depth: int) -> Thinking[Chances]:
        if known := self._known.get((position, depth)):
            return known
        if depth and not self._evaluator.is_exact(position):
            replies = Limits(depth - 1, 1, 0, REPLIES, QUICK.scout_margin)
            wins = points = 0.0
            for roll, ways in ROLLS:
                best = (yield from self.rank(position, roll, replies, at_least=1))[0].chances
                wins += ways * best.wins
                points += ways * best.points
            chances = Chances(wins / 36, points / 36)
        else:
            yield
            self.work += JUDGING
            chances = self._evaluator.judge(position)
        self._known[position, depth] = chances
        return chances


def _sort(ranked: list[Ranked]) -> None:
    """Deepest first, then best. A tie goes to the play that a person would make."""
    ranked.sort(key=lambda one: (-one.depth, -one.worth))
    best = ranked[0]
    tied = [one for one in ranked if one.depth == best.depth and one.worth > best.worth - TIE]
    if tied[1:] and all(one.line.result.is_race for one in tied):
        ranked[: len(tied)] = sorted(tied, key=_still_to_do)


def _still_to_do(one: Ranked) -> tuple[bool, int, int]:
    side = one.line.result.mover
    to_home = sum(pips * count for pips, count in enumerate(counts(side)[HOME:]))
    return not one.line.rolls_again, remaining(side), to_home
