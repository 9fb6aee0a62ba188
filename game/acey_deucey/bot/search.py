"""Ranks the plays of a roll, looking one roll ahead. Work is counted, never timed."""

from collections.abc import Sequence
from typing import NamedTuple

from game.acey_deucey.bot.lines import (
    POINT,
    WON,
    Chances,
    Evaluator,
    Line,
    chances_after,
    shortlist,
)
from game.acey_deucey.bot.racing import dawdling, most_off, scout_for
from game.acey_deucey.parts import ROLLS
from game.acey_deucey.position import Position
from game.acey_deucey.rules import Rules
from game.core.thinking import Thinking

# Work is measured in positions scouted.
JUDGING = 30
BONUS_BUDGET = 6_000  # For trying other plays of a 1-2 with each of the doubles.
SEARCH_BUDGET = 20_000  # No further candidate is begun after this.

SHORTLIST = 12
CONTENDERS = 5
MARGIN = POINT * 3 // 10  # Looking ahead seldom overturns a wider lead.
REPLIES = 2
REPLY_MARGIN = POINT // 3


class Ranked(NamedTuple):
    line: Line
    chances: Chances

    @property
    def merit(self) -> int:
        result = self.line.result
        return self.chances.worth - dawdling(result) if result.mover else WON


def at_a_glance(
    position: Position, roll: tuple[int, ...], rules: Rules, eye: Evaluator
) -> Thinking[list[Ranked]]:
    """The likeliest plays, best first, with no look-ahead."""
    scout = scout_for(position, eye)
    lines = yield from shortlist(position, roll, rules, scout, SHORTLIST, BONUS_BUDGET)
    yield
    found = most_off(lines.best()) if position.is_race else lines.best()
    return _best_first([Ranked(line, chances_after(line, eye)) for line in found])


def contenders(ranked: Sequence[Ranked]) -> list[Line]:
    return [one.line for one in ranked[:CONTENDERS] if one.merit >= ranked[0].merit - MARGIN]


def looking_ahead(
    lines: Sequence[Line], rules: Rules, eye: Evaluator, at_least: int = 2
) -> Thinking[list[Ranked]]:
    """Rank lines by the next roll's best play, averaged over all 21 rolls."""
    ranked: list[Ranked] = []
    work = 0
    for line in lines:
        if work >= SEARCH_BUDGET and len(ranked) >= at_least:
            break
        if not line.result.mover:
            ranked.append(Ranked(line, chances_after(line, eye)))
            continue
        position = line.result if line.rolls_again else line.result.swapped()
        points = wins = 0
        for roll, ways in ROLLS:
            replies = yield from shortlist(position, roll, rules, scout_for(position, eye), REPLIES)
            found = replies.best()
            close = [reply for reply in found if reply.promise >= found[0].promise - REPLY_MARGIN]
            best = max((chances_after(reply, eye) for reply in close), key=lambda c: c.worth)
            points += ways * best.points
            wins += ways * best.wins
            work += replies.work + JUDGING * len(close)
            yield
        average = Chances(points // 36, wins // 36)
        ranked.append(Ranked(line, average if line.rolls_again else average.reversed()))
    return _best_first(ranked)


def _best_first(ranked: list[Ranked]) -> list[Ranked]:
    return sorted(ranked, key=lambda one: -one.merit)
