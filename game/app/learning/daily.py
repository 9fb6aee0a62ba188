"""Today's puzzle, with its streak and a result to share."""

from typing import NamedTuple

from game.app.address import Address, link
from game.app.app import App
from game.app.intents import Button, Intent
from game.app.learning.challenge import Brief, Stage, challenge_table
from game.app.learning.goal import GoOn
from game.app.learning.learner import Learner
from game.app.learning.puzzle_set import PuzzleSet
from game.app.question import QuestionView
from game.app.screen import Screen
from game.core.values import distinct
from game.learning.daily import index_for
from game.learning.progress import Ending, Progress
from game.learning.puzzles import Puzzle
from game.text.learning import puzzles as text
from game.text.learning import streaks

_ENDINGS: dict[Stage, Ending] = {"right": "solved", "wrong": "open", "shown": "shown"}


@distinct
class ShareResult(NamedTuple): ...


async def open_screen(app: App, address: Address) -> Screen:
    puzzles, day = await app.service(PuzzleSet).all(), app.service(Learner).today
    return challenge_table(app, Daily(app, day, puzzles[index_for(day, len(puzzles))]))


class Daily:
    """It counts for the day on which it was opened, even if midnight passes meanwhile."""

    answers_at_once = False

    def __init__(self, app: App, day: int, puzzle: Puzzle) -> None:
        self._app, self._day, self._puzzle = app, day, puzzle
        self._learner = app.service(Learner)
        self.address = Address(position=puzzle.position, roll=puzzle.roll)

    def record(self, stage: Stage) -> None:
        """Once the answer is known, playing it again changes nothing."""
        tries, ending = self._learner.progress.result(self._day)
        if ending == "open":
            tries += stage != "shown"
            solved = (self._puzzle.key,) if stage == "right" else ()
            self._learner.add(Progress((), solved, ((self._day, tries, _ENDINGS[stage]),)))

    def brief(self, stage: Stage) -> Brief:
        """The topic would give the answer away, so it is named only afterwards."""
        result, streak = self._learner.progress.result(self._day), self._learner.streak
        is_over = result.ending != "open"
        topic, difficulty = self._puzzle.topic, self._puzzle.difficulty
        chips = [text.TOPICS[topic] if is_over else text.DIFFICULTIES[difficulty]]
        brief = Brief(streaks.DAILY, text.numbered(self._day), chips=(*chips,))
        brief = brief._replace(tempting=self._puzzle.tempting, is_answer_known=is_over)
        if self._app.address.embed:
            return brief
        chips += [streaks.result(result)] * bool(result.tries)
        chips += [streaks.streak(streak)] * bool(streak)
        onward = Button(text.MORE, GoOn(link(page="puzzles")))
        if self._learner.today != self._day:
            onward = Button(streaks.DAILY, GoOn(link(page="puzzle")))
        share = Button(text.SHARE, ShareResult(), icon="share")
        buttons = (share, onward) if stage == "playing" else (share,)
        brief = brief._replace(chips=(*chips,), onward=onward)
        if is_over:
            return brief._replace(buttons=buttons)
        return brief._replace(warning=QuestionView(*text.GIVING_UP))

    def handle(self, intent: Intent) -> bool:
        if intent != ShareResult():
            return False
        self._app.jobs.start("share", self._share())
        return True

    async def _share(self) -> None:
        platform, result = self._app.platform, self._learner.progress.result(self._day)
        words = text.shared(self._day, result, self._learner.streak)
        address = platform.location.site + link(page="puzzle")
        if await platform.device.share(words, address) == "unavailable":
            message = f"{words}\n{address}"
            is_copied = await platform.device.copy(message)
            self._app.notify("share", text.COPIED if is_copied else text.not_copied(message))
