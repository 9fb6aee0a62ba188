"""Retry my mistakes: the player's own games as puzzles, the latest first, until each is solved."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.acey_deucey.coach.review import Reviewed, review
from game.app.acey_deucey.evaluators import Evaluators
from game.app.address import Address, link
from game.app.app import App
from game.app.intents import Button, Intent
from game.app.jobs import in_slices
from game.app.learning.challenge import ANSWERED, Brief, Stage, challenge_table
from game.app.learning.learner import Learner
from game.app.library.matches import counted
from game.app.library.service import open_library
from game.app.library.summary import Summary
from game.app.screen import Screen
from game.core.game import Roll
from game.core.values import distinct
from game.learning.progress import Progress
from game.learning.puzzles import key_of
from game.text.learning import puzzles as text


@distinct
class NextMistake(NamedTuple): ...


class Mistake(NamedTuple):
    address: Address
    player: str
    opponent: str

    @property
    def key(self) -> str:
        return key_of(self.address.position, self.address.roll)


class MistakesView(NamedTuple):
    games: int | None  # How many there are to learn from, once none has a mistake left.


async def open_screen(app: App, address: Address) -> Screen:
    return MistakeSearch(app)


class MistakeSearch(Screen):
    """Reviews one game after another, until it meets a mistake that has not been solved."""

    title = text.MISTAKES

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games: int | None = None
        self.jobs.start("search", self._search())

    def view(self) -> MistakesView:
        return MistakesView(self._games)

    async def _search(self) -> None:
        library, learner = self.app.service(open_library), self.app.service(Learner)
        games = [game for game in counted(await library.summaries()) if game.is_reviewable]
        solved = set(learner.progress.solved)
        for game in games:
            if game.id in solved or not (session := await library.session(game.key)):
                continue
            evaluator = await self.app.service(Evaluators).for_rules(session.state.rules)
            found = _mistakes(game, await in_slices(review(session, evaluator)))
            if left := [mistake for mistake in found if mistake.key not in solved]:
                self.app.show(challenge_table(self.app, Retry(self.app, left)))
                return
            learner.add(Progress(solved=(game.id,)))  # So that it is not reviewed again.
        self._games = len(games)


def _mistakes(game: Summary, plays: Iterable[Reviewed]) -> Iterator[Mistake]:
    """The costliest first."""
    for play in sorted(plays, key=lambda play: -play.grade.cost):
        if play.verdict in ("mistake", "blunder") and game.seats[play.seat].is_here:
            table = play.roll.rolled
            position, roll = str(table.position), Roll(table.roll).word
            address = Address(position=position, roll=roll, rules=game.rules)
            yield Mistake(address, game.names[play.seat], game.names[1 - play.seat])


class Retry:
    """One game's mistakes. One whose answer had to be shown comes round again."""

    answers_at_once = False

    def __init__(self, app: App, mistakes: list[Mistake]) -> None:
        self._app, self._mistake, self._later = app, mistakes[0], mistakes[1:]
        self.address = self._mistake.address

    def record(self, stage: Stage) -> None:
        if stage == "right":
            self._app.service(Learner).add(Progress(solved=(self._mistake.key,)))
        elif stage == "shown":
            self._later.append(self._mistake)

    def brief(self, stage: Stage) -> Brief:
        left = len(self._later) + (stage not in ANSWERED)
        return Brief(
            text.MISTAKES,
            text.left_in_game(left),
            text.went_wrong(self._mistake.player, self._mistake.opponent),
            onward=Button(text.NEXT, NextMistake()),
            back=link(page="puzzles"),
        )

    def handle(self, intent: Intent) -> bool:
        if intent != NextMistake():
            return False
        app, later = self._app, self._later
        app.show(challenge_table(app, Retry(app, later)) if later else MistakeSearch(app))
        return True
