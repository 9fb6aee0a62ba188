"""The plays of a roll, best first, each with its chances, its cost and its reasons."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from game.acey_deucey.bot.evaluator import Evaluator
from game.acey_deucey.bot.lines import Line
from game.acey_deucey.bot.search import DEEP, EXPERT, GLANCE, Ranked, rank
from game.acey_deucey.bot.turns import Turn
from game.acey_deucey.coach.reasons import Reason, reasons
from game.acey_deucey.position import Position
from game.acey_deucey.rules import Rules
from game.core.thinking import Thinking

Verdict = Literal["good", "doubtful", "mistake", "blunder"]
LEAST_COST: dict[Verdict, float] = {"blunder": 1.0, "mistake": 0.5, "doubtful": 0.25, "good": 0.0}

# By the rolls looked ahead. Grades use the first, which is quick enough to review a whole game.
DEPTHS = (GLANCE._replace(budget=6_000, judged=5), EXPERT, DEEP)


class Advice:
    """One play of a roll. Its moves and reasons are worked out when they are first asked for."""

    def __init__(
        self,
        start: Position,
        roll: tuple[int, ...],
        rules: Rules,
        play: Ranked,
        leaders: Sequence[Ranked],
    ) -> None:
        """`leaders` are the roll's best plays, in order."""
        best, *others = leaders[:2]
        self._beaten = others[0].line if others and play.line[:2] == best.line[:2] else None
        self.start, self.roll, self.rules = start, roll, rules
        self.line, self.chances, self.depth = play.line, play.chances, play.depth
        self.cost = max(best.chances.worth - play.chances.worth, 0.0)  # In points.

    @property
    def verdict(self) -> Verdict:
        shown = round(self.cost, 2)
        return next(verdict for verdict, least in LEAST_COST.items() if shown >= least)

    @cached_property
    def turn(self) -> Turn:
        return Turn.of(self.line, self.start, self.rules)

    @cached_property
    def reasons(self) -> tuple[Reason, ...]:
        return reasons(self.start, self.roll, self.line, self.rules, self._beaten)

    def __repr__(self) -> str:
        return f"<Advice {self.turn}, costing {self.cost:.2f}>"


def advise(
    position: Position,
    roll: tuple[int, ...],
    rules: Rules,
    evaluator: Evaluator,
    count: int = 3,
    depth: int = 0,
    including: Sequence[Line] = (),
) -> Thinking[list[Advice]]:
    """The best `count` plays, best first, then any others of the lines in `including`."""
    ranked = yield from rank(position, roll, rules, evaluator, DEPTHS[depth], count, including)
    wanted = {line[:2] for line in including}
    chosen = [one for at, one in enumerate(ranked) if at < count or one.line[:2] in wanted]
    return [Advice(position, roll, rules, one, ranked) for one in chosen]
