"""Confirms candidates by rollout, and keeps a set that is varied and that the coach agrees with."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from game.acey_deucey.bot.evaluator import Evaluator
from game.acey_deucey.coach.rollout import Tally, Trials, roll_out
from game.acey_deucey.rules import STANDARD
from game.core.thinking import finish
from game.learning.puzzles import Puzzle
from tools.puzzles.screening import EQUAL, Candidate, decisions, graded, screen, spelt, written

HORIZON = 3
TRIALS = 8
LEAST_LEAD = 0.3  # In points. The lead's 95% interval must also lie above zero.
MOST_ALIKE = 90  # Puzzles of one topic and difficulty.


def mine(
    seed: int, games: range, known: Sequence[Puzzle], evaluator: Evaluator
) -> Iterator[Puzzle]:
    """Puzzles that are not among those known. A game gives no more than one on a topic."""
    alike = Counter((one.topic, one.difficulty) for one in known)
    positions = {one.position for one in known}
    for game in games:
        topics = set[str]()
        for position, roll in decisions(seed, game, evaluator):
            found = screen(position, roll, evaluator)
            if not found or found.topic in topics or str(position) in positions:
                continue
            kind = found.topic, found.difficulty
            if alike[kind] < MOST_ALIKE and (puzzle := confirmed(found, seed, evaluator)):
                alike[kind] += 1
                topics.add(found.topic)
                positions.add(puzzle.position)
                yield puzzle


def confirmed(found: Candidate, seed: int, evaluator: Evaluator) -> Puzzle | None:
    """The puzzle, if a rollout puts its best play ahead of the runner-up and the tempting one."""
    best, runner_up, tempting, topic, difficulty = found
    lines = {play.line[:2]: play.line for play in (best, runner_up, tempting)}
    trials = Trials([*lines.values()], STANDARD, evaluator, HORIZON, seed)
    first, *others = finish(roll_out(trials, Tally(trials=TRIALS)))
    if first.cost or any(one.cost < max(LEAST_LEAD, one.cost_margin) for one in others):
        return None
    nearest = min(others, key=attrgetter("cost"))
    plays = spelt(best), spelt(tempting)
    figures = f"{nearest.cost:.2f}", f"{nearest.cost_margin:.2f}"
    return Puzzle(str(best.start), written(best.roll), topic, difficulty, *plays, *figures)


def holds(puzzle: Puzzle, evaluator: Evaluator) -> bool:
    """Whether the coach, as it is now, chooses the best play and fails the tempting one."""
    best, tempting = (
        graded(puzzle.position, puzzle.roll, play, evaluator)
        for play in (puzzle.best, puzzle.tempting)
    )
    return best.cost <= EQUAL and tempting.verdict != "good"


def in_daily_order(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    """A key is a hash, so this mixes topics and difficulties."""
    return sorted(puzzles, key=attrgetter("key"))
