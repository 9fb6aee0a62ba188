"""Plays seeded games, and picks out the rolls that look like puzzles to the coach."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.acey_deucey.bot.evaluator import Evaluator
from game.acey_deucey.bot.habits import Habits
from game.acey_deucey.bot.levels import choose
from game.acey_deucey.bot.lines import Shortlist
from game.acey_deucey.coach.advice import LEAST_COST, Advice, advise
from game.acey_deucey.coach.grading import Grade, grade
from game.acey_deucey.position import START, WAIT, Position, counts
from game.acey_deucey.rules import STANDARD
from game.core.thinking import finish
from game.learning.puzzles import played_out, topic_of

EQUAL = 0.1  # In points. A play is this close to the best, or else it is...
WRONG = 0.5  # ...this far behind, so that no attempt falls on the edge of passing.
MOST_EQUALS = 3
FEWEST_PLAYS = 4
NOTICED = 8  # How many plays a novice looks at.

Roll = tuple[int, ...]


class Candidate(NamedTuple):
    best: Advice
    runner_up: Advice  # The best of the wrong plays.
    tempting: Advice
    topic: str
    difficulty: str


def decisions(seed: int, game: int, evaluator: Evaluator) -> Iterator[tuple[Position, Roll]]:
    """Each roll of one game. Casual's slips give Strong something to punish."""
    dice, position, seat = Random(f"{seed}:{game}"), START, game % 2
    while position.mover and position.opponent:
        first, second = dice.randint(1, 6), dice.randint(1, 6)
        roll = max(first, second), min(first, second)
        yield position, roll
        line = finish(choose(position, roll, ("strong", "casual")[seat], STANDARD, evaluator))
        position, seat = line.to_roll, seat if line.rolls_again else 1 - seat


def screen(position: Position, roll: Roll, evaluator: Evaluator) -> Candidate | None:
    """The best play must stand clear, and a tempting one be a mistake that the coach can explain.

    A play tempts if a novice's habits choose it, or if it is the one that leaves fewest blots.
    """
    habits = Shortlist(STANDARD, Habits(evaluator, insight=0), keep=NOTICED)
    noticed = finish(habits.of(position, roll))
    if len(noticed) < FEWEST_PLAYS:
        return None
    lures = noticed[0], min(noticed, key=lambda line: counts(line.result.mover)[:WAIT].count(1))
    plays = finish(advise(position, roll, STANDARD, evaluator, MOST_EQUALS + 1, including=lures))
    runner_up = next((play for play in plays[: MOST_EQUALS + 1] if play.cost > EQUAL), None)
    if not runner_up or runner_up.cost < WRONG:
        return None
    right = {play.line[:2] for play in plays if play.cost <= EQUAL}
    place = next((n for n, line in enumerate(noticed) if line[:2] in right), NOTICED)
    difficulty = "easy" if place == 0 else "medium" if place < 4 else "hard"
    for lure in lures:
        tempting = next(play for play in plays if play.line[:2] == lure[:2])
        if tempting.cost >= LEAST_COST["mistake"]:
            found = graded(str(position), written(roll), spelt(tempting), evaluator)
            if found.difference and found.difference.kind != "placing":
                return Candidate(plays[0], runner_up, tempting, topic_of(found.theme), difficulty)
    return None


def written(roll: Roll) -> str:
    return "-".join(map(str, roll))


def spelt(play: Advice) -> str:
    return ",".join(action.word for action in play.turn.actions)


def graded(position: str, roll: str, play: str, evaluator: Evaluator) -> Grade:
    """The grade that the page would give a play, written as the set has it."""
    return finish(grade(*played_out(position, roll, play), evaluator))
