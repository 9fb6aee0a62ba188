"""As many puzzles as are wanted, by topic and difficulty."""

from collections.abc import Sequence
from typing import NamedTuple

from game.app.address import Address, link
from game.app.app import App
from game.app.intents import Button, Edited, Intent
from game.app.learning.challenge import ANSWERED, Brief, Stage, challenge_table
from game.app.learning.goal import GoOn
from game.app.learning.learner import Learner
from game.app.learning.puzzle_set import PuzzleSet
from game.app.screen import Screen
from game.core.errors import InvalidError, refusing_at
from game.learning.daily import index_for, longest_streak
from game.learning.progress import Progress, Result
from game.learning.puzzles import DIFFICULTIES, Puzzle, for_practice
from game.text.invalid import addresses
from game.text.invalid import learning as invalid
from game.text.learning import puzzles as text

WEEK = 7


class TopicEntry(NamedTuple):
    topic: str  # Empty for any.
    address: str  # Of its next puzzle.
    solved: int
    puzzles: int


class PuzzlesView(NamedTuple):
    day: int
    week: tuple[Result, ...]  # Ending with today's.
    streak: int
    longest: int
    days_solved: int
    difficulty: str
    topics: tuple[TopicEntry, ...]


async def open_screen(app: App, address: Address) -> Screen:
    puzzles = await app.service(PuzzleSet).all()
    topic = _chosen(address, "topic", [*text.TOPICS])
    difficulty = _chosen(address, "difficulty", DIFFICULTIES)
    if not (key := address.option("puzzle")):
        return Puzzles(app, puzzles, difficulty)
    puzzle = next((one for one in puzzles if one.key == key), None)
    if not puzzle:
        with refusing_at(addresses.option("puzzle")):
            raise InvalidError(invalid.unknown_puzzle(key))
    return challenge_table(app, Practice(Selection(app, puzzles, topic, difficulty), puzzle))


def _chosen(address: Address, option: str, known: Sequence[str]) -> str:
    value = address.option(option).lower()
    if value and value not in known:
        with refusing_at(addresses.option(option)):
            raise InvalidError(addresses.not_one_of(value, known))
    return value


class Selection:
    """The puzzles of one topic and difficulty. Either may be empty, for any."""

    def __init__(self, app: App, puzzles: Sequence[Puzzle], topic: str, difficulty: str) -> None:
        self.learner, self._topic, self.difficulty = app.service(Learner), topic, difficulty
        daily = index_for(self.learner.today, len(puzzles))
        self._puzzles = for_practice(puzzles, daily, topic, difficulty)

    def entry(self, after: Puzzle | None = None) -> TopicEntry:
        """It leads to the next unsolved puzzle or, when all are solved, simply the next."""
        solved, puzzles = set(self.learner.progress.solved), self._puzzles
        at = puzzles.index(after) + 1 if after in puzzles else 0
        ahead = puzzles[at:] + puzzles[:at]
        unsolved = [one for one in ahead if one.key not in solved]
        key = next((one.key for one in unsolved or ahead), "")
        address = link(page="puzzles", topic=self._topic, difficulty=self.difficulty, puzzle=key)
        return TopicEntry(self._topic, address, len(ahead) - len(unsolved), len(ahead))


class Puzzles(Screen):
    title = text.PUZZLES

    def __init__(self, app: App, puzzles: Sequence[Puzzle], difficulty: str) -> None:
        super().__init__(app)
        self._puzzles, self._difficulty = puzzles, difficulty

    def handle(self, intent: Intent) -> None:
        match intent:
            case Edited("difficulty", difficulty):
                self._difficulty = difficulty
                self.app.relabel(link(page="puzzles", difficulty=difficulty))

    def view(self) -> PuzzlesView:
        learner = self.app.service(Learner)
        progress, today = learner.progress, learner.today
        entries = (
            Selection(self.app, self._puzzles, topic, self._difficulty).entry()
            for topic in ("", *text.TOPICS)
        )
        return PuzzlesView(
            today,
            tuple(progress.result(today - ago) for ago in reversed(range(WEEK))),
            learner.streak,
            longest_streak(progress.solved_days),
            len(progress.solved_days),
            self._difficulty,
            tuple(entry for entry in entries if entry.puzzles),
        )


class Practice:
    answers_at_once = False

    def __init__(self, selection: Selection, puzzle: Puzzle) -> None:
        self._selection, self._puzzle = selection, puzzle
        self.address = Address(position=puzzle.position, roll=puzzle.roll)

    def record(self, stage: Stage) -> None:
        if stage == "right":
            self._selection.learner.add(Progress(solved=(self._puzzle.key,)))

    def brief(self, stage: Stage) -> Brief:
        puzzle, entry = self._puzzle, self._selection.entry(after=self._puzzle)
        chips = [text.DIFFICULTIES[puzzle.difficulty]]
        chips += [text.TOPICS[puzzle.topic]] * bool(entry.topic or stage in ANSWERED)
        return Brief(
            text.PUZZLES,
            text.solved_of(entry.solved, entry.puzzles),
            chips=(*chips,),
            onward=Button(text.NEXT_PUZZLE, GoOn(entry.address)),
            back=link(page="puzzles", difficulty=self._selection.difficulty),
            tempting=puzzle.tempting,
        )

    def handle(self, intent: Intent) -> bool:
        return False
