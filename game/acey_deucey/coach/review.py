"""A game looked back on: every play graded, with the luck of its roll."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from game.acey_deucey.bot.chances import Chances
from game.acey_deucey.bot.evaluator import Evaluator
from game.acey_deucey.coach.advice import Verdict
from game.acey_deucey.coach.grading import Grade, grade
from game.acey_deucey.coach.progress import Performance, totals
from game.acey_deucey.table import Table
from game.core.game import Roll
from game.core.record import SeatGrade
from game.core.session import Session
from game.core.thinking import Thinking


class PlayedRoll(NamedTuple):
    """One roll and its play. `at` and `end` count the actions up to each of the two tables."""

    at: int
    end: int
    rolled: Table
    played: Table
    hinted: bool
    unaided: bool  # Format 1 tells only that some turn of a game was hinted.


class Reviewed(NamedTuple):
    roll: PlayedRoll
    grade: Grade
    luck: float  # The points by which the roll, played at its best, changed its roller's lot.

    @property
    def seat(self) -> int:
        return self.roll.rolled.seat

    @property
    def is_rated(self) -> bool:
        """Whether the play counts towards an error rate."""
        return self.roll.unaided and not self.grade.forced

    @property
    def verdict(self) -> Verdict | None:
        """A forced play has none. Nor has a hinted one: a hint looks further than a grade does."""
        return None if self.grade.forced or self.roll.hinted else self.grade.verdict

    @property
    def is_faulted(self) -> bool:
        return self.verdict not in (None, "good")

    def chances(self, seat: int) -> Chances:
        """A seat's, after the play."""
        chances = self.grade.made.chances
        return chances if seat == self.seat else chances.reversed()


def played_rolls(session: Session[Table]) -> Iterator[PlayedRoll]:
    """Each roll whose play stands. One that could still be taken back is left out."""
    heading, rolls, rolled_at = session.heading, 0, 0
    for at, (before, action, _) in enumerate(session.history, 1):
        after = session.state_at(at)
        if isinstance(action, Roll):
            rolls, rolled_at = rolls + 1, at
        handed_over = before.phase == "done" and after.phase == "roll"
        if handed_over or after.position.outcome:
            end = at - handed_over
            tables = session.state_at(rolled_at), session.state_at(end)
            unaided = bool(heading.seats[before.seat].level) or not session.was_hinted(rolls)
            yield PlayedRoll(rolled_at, end, *tables, rolls in heading.hinted, unaided)


def review(
    session: Session[Table],
    evaluator: Evaluator,
    on_progress: Callable[[float], object] = lambda _: None,
) -> Thinking[list[Reviewed]]:
    rolls = list(played_rolls(session))
    found: list[Reviewed] = []
    for roll in rolls:
        graded = yield from grade(roll.rolled, roll.played, evaluator)
        before = found[-1].chances(roll.rolled.seat) if found else None
        expected = (before or evaluator.judge(roll.rolled.position)).points
        found.append(Reviewed(roll, graded, graded.better.chances.points - expected))
        on_progress(len(found) / len(rolls))
    return found


def luck_of(found: Iterable[Reviewed], seat: int) -> float:
    """The points that the dice gave a seat, less those that they gave the other."""
    return sum(one.luck if one.seat == seat else -one.luck for one in found)


def summed_up(found: Iterable[Reviewed], seat: int) -> SeatGrade:
    """What is kept of a review: a seat's decisions, and the points given away by theme."""
    rated = [one.grade for one in found if one.seat == seat and one.is_rated]
    costs = totals((one.theme, one.cost) for one in rated if one.cost)
    return SeatGrade(seat, len(rated), tuple((k, round(v, 3)) for k, v in sorted(costs.items())))


def performances(found: Sequence[Reviewed], rules: str) -> list[Performance]:
    """Of both seats."""
    return [Performance.of(summed_up(found, seat), rules) for seat in (0, 1)]
