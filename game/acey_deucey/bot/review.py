"""A game looked back on: the chances roll by roll, each side's luck, and the mistakes."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.acey_deucey.bot.coach import Mistake, network_for, second_guess
from game.acey_deucey.bot.lines import Line
from game.acey_deucey.bot.search import GLANCE, price, rank
from game.acey_deucey.table import Table
from game.core.session import Session
from game.core.thinking import Thinking

MISTAKES_SHOWN = 5
SMALLEST_MISTAKE = 0.3


class Moment(NamedTuple):
    """One roll. Luck and loss are in points, for the seat that rolled."""

    at: int  # The number of actions up to and including the roll.
    seat: int
    luck: float
    loss: float


class Review(NamedTuple):
    moments: list[Moment]
    mistakes: list[tuple[Moment, Mistake]]  # The worst first.

    @property
    def luck(self) -> float:
        """The points that the dice gave the first seat, net."""
        return sum(-moment.luck if moment.seat else moment.luck for moment in self.moments)

    def given_away(self, seat: int) -> float:
        return sum(moment.loss for moment in self.moments if moment.seat == seat)


def fortunes(session: Session[Table], seat: int) -> Thinking[list[tuple[float, float]]]:
    """A seat's chance before each roll and at the end, each after how far into the game it is."""
    eye, curve = network_for(session.state.rules), []
    for at, rolled, _ in _turns(session):
        wins = eye.judge(rolled.position).wins
        curve.append((at / len(session.history), wins if rolled.seat == seat else 1 - wins))
        yield
    if outcome := session.state.outcome:
        curve.append((1, float(outcome.winner == seat)))
    return curve


def review(session: Session[Table], progress: Callable[[float], object]) -> Thinking[Review]:
    """Luck is what a roll, played at its best, changed. Only people's mistakes are listed."""
    turns = list(_turns(session))
    eye = network_for(session.state.rules)
    moments: list[Moment] = []
    for at, rolled, played in turns:
        progress(len(moments) / len(turns))
        before = eye.judge(rolled.position)
        best = (yield from rank(rolled.position, rolled.roll, rolled.rules, eye, GLANCE))[0].chances
        made = (
            yield from price(Line(played.position, played.rolls_again), rolled.rules, eye)
        ).chances
        best = max(best, made, key=lambda chances: chances.worth)
        luck, loss = best.points - before.points, max(best.points - made.points, 0)
        moments.append(Moment(at, rolled.seat, luck, loss))

    people = [n for n, seat in enumerate(session.heading.seats) if not seat.level] or [0, 1]
    suspects = [pair for pair in zip(moments, turns, strict=True) if pair[0].seat in people]
    mistakes = []
    for moment, (_, rolled, played) in sorted(suspects, key=lambda s: -s[0].loss)[:MISTAKES_SHOWN]:
        if mistake := (yield from second_guess(rolled, played, SMALLEST_MISTAKE)):
            mistakes.append((moment, mistake))
    return Review(moments, sorted(mistakes, key=lambda pair: -pair[1].cost))


def _turns(session: Session[Table]) -> Iterator[tuple[int, Table, Table]]:
    """Each roll that was played out, with the table just after the roll and after the play."""
    rolled = None
    for at, step in enumerate(session.history, 1):
        after = session.state_at(at)
        if step.before.phase == "roll" and after.part:
            rolled = at, after
        if rolled and (after.phase == "done" or after.position.outcome):
            yield *rolled, after
            rolled = None
