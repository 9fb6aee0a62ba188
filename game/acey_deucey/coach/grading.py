"""The one grade of a play, for the tutor, the review, the analysis board, lessons and puzzles."""

from functools import cached_property

from game.acey_deucey.bot.evaluator import Evaluator
from game.acey_deucey.bot.lines import Line
from game.acey_deucey.coach.advice import Advice, advise
from game.acey_deucey.coach.reasons import Difference, Theme, difference, theme
from game.acey_deucey.coach.retrace import line_played
from game.acey_deucey.table import Table
from game.core.thinking import Thinking


class Grade:
    """`better` is the coach's choice, which is `made` itself if the player found it."""

    def __init__(self, made: Advice, leaders: list[Advice]) -> None:
        self.made, self.better = made, leaders[0]
        self.cost, self.verdict = made.cost, made.verdict
        self.forced = len(leaders) == 1
        self._rival = leaders[min(1, len(leaders) - 1)] if made is self.better else made

    @property
    def theme(self) -> Theme:
        """What the decision was about. For the best play, what set it apart from the next."""
        return theme(self.made.start, self.better.line, self._rival.line, self._faces)

    @cached_property
    def difference(self) -> Difference | None:
        """Why the better play is better, if it is."""
        made = self.made
        if not self.cost:
            return None
        return difference(made.start, self.better.line, made.line, self._faces, made.rules)

    @property
    def _faces(self) -> tuple[int, int]:
        return _named(self.better.line), _named(self._rival.line)


def grade(rolled: Table, played: Table, evaluator: Evaluator) -> Thinking[Grade]:
    """`rolled` is the table just after the roll; `played`, once all of it is played."""
    line = yield from line_played(rolled, played)
    leaders = yield from advise(
        rolled.position, rolled.roll, rolled.rules, evaluator, count=2, including=[line]
    )
    made = next(one for one in leaders if one.line[:2] == line[:2])
    made.line = line  # Other doubles may lead to the same result.
    return Grade(made, leaders)


def _named(line: Line) -> int:
    return next((part.dice[0] for part, _ in line.route if part.kind == "named"), 0)
