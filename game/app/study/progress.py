"""Progress over the games in History: the trend of the error rate, and where the points go."""

from collections import defaultdict
from typing import NamedTuple

from game.acey_deucey import Rules
from game.acey_deucey.coach.progress import Performance, graded, trend
from game.app.acey_deucey.evaluators import Evaluators
from game.app.address import Address, link
from game.app.app import App
from game.app.intents import Button, Edited, Intent
from game.app.jobs import in_slices
from game.app.library.matches import counted
from game.app.library.service import open_library
from game.app.library.summary import Summary
from game.app.screen import Screen
from game.app.study.performance import PerformanceView, performance_view
from game.core.errors import IllegalError, InvalidError
from game.core.record import SeatGrade
from game.core.values import distinct
from game.text import review
from game.text import study as text

GRADED_AT_ONCE = 30  # The latest games; older ones wait to be asked for.
SUMMED_UP = 10
CHARTED = 50


@distinct
class GradeMore(NamedTuple): ...


class GameRow(NamedTuple):
    title: str
    detail: str
    level: str
    address: str


class PlayerView(NamedTuple):
    recent: PerformanceView
    trend: str
    rates: tuple[float, ...]  # Oldest first.
    levels: tuple[tuple[str, float], ...]
    games: tuple[GameRow, ...]  # Latest first.


class ProgressView(NamedTuple):
    is_loading: bool
    grading: tuple[int, int] | None  # How many are done, and of how many.
    names: tuple[str, ...]
    name: str
    player: PlayerView | None
    more: Button | None


class Progress(Screen):
    title = text.PROGRESS

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._library = app.service(open_library)
        self._games: list[Summary] | None = None  # Oldest first.
        self._ungraded: list[int] = []
        self._grading: tuple[int, int] | None = None
        self._name = ""
        self._players: dict[str, list[tuple[Summary, SeatGrade]]] = {}
        self.jobs.start("grade", self._load())

    async def _load(self) -> None:
        games = filter(_is_for_grading, counted(await self._library.summaries()))
        self._games = sorted(games, key=lambda game: game.saved)
        self._ungraded = [n for n, game in enumerate(self._games) if not game.grades]
        self._sort_by_player()
        await self._grade_some()

    async def _grade_some(self) -> None:
        assert self._games is not None
        count = min(len(self._ungraded), GRADED_AT_ONCE)
        for done in range(count):
            self._grading = done, count
            self.app.refresh()
            at = self._ungraded.pop()
            self._games[at] = self._games[at]._replace(grades=await self._graded(self._games[at]))
            self._sort_by_player()
        self._grading = None

    async def _graded(self, game: Summary) -> tuple[SeatGrade, ...]:
        from game.acey_deucey.coach.review import review, summed_up

        try:
            session = await self._library.session(game.key)
        except (InvalidError, IllegalError):
            session = None  # The library has set it aside, and History says so.
        if not session:
            return ()
        evaluator = await self.app.service(Evaluators).for_rules(Rules.parse(game.rules))
        found = await in_slices(review(session, evaluator))
        grades = summed_up(found, 0), summed_up(found, 1)
        await self._library.grade(game.key, grades)
        return grades

    def _sort_by_player(self) -> None:
        players = defaultdict(list)
        for game in self._games or ():
            for grade in game.grades:
                if grade.decisions and game.seats[grade.seat].is_here:
                    players[game.names[grade.seat]].append((game, grade))
        self._players = dict(sorted(players.items(), key=lambda pair: -len(pair[1])))

    def handle(self, intent: Intent) -> None:
        match intent:
            case Edited("player", name):
                self._name = name
            case GradeMore() if not self.jobs.is_running("grade"):
                self.jobs.start("grade", self._grade_some())

    def view(self) -> ProgressView:
        name = self._name if self._name in self._players else next(iter(self._players), "")
        is_idle = self._ungraded and not self._grading
        return ProgressView(
            self._games is None,
            self._grading,
            tuple(self._players),
            name,
            self._player(self._players[name]) if name else None,
            Button(text.grade_more(len(self._ungraded)), GradeMore()) if is_idle else None,
        )

    def _player(self, games: list[tuple[Summary, SeatGrade]]) -> PlayerView:
        played = [Performance.of(grade, game.rules) for game, grade in games]
        rated = graded(played)
        recent, charted = rated[-SUMMED_UP:], rated[-CHARTED:]
        whole = Performance.over(charted)
        return PlayerView(
            performance_view(text.last_games(len(recent)), Performance.over(recent or played[-1:])),
            review.trend_in_words(trend(rated)),
            tuple(one.given_away / one.decisions for one in charted),
            tuple((level.title(), par / whole.decisions) for level, par in whole.pars.items()),
            tuple(self._row(*pair) for pair in games[: -SUMMED_UP - 1 : -1]),
        )

    def _row(self, game: Summary, grade: SeatGrade) -> GameRow:
        found = Performance.of(grade, game.rules)
        is_won = game.outcome and game.outcome.winner == grade.seat
        return GameRow(
            text.result_against(game.names[1 - grade.seat], bool(is_won)),
            text.error_rate(review.rate(found.error_rate)),
            review.LEVELS[found.level],
            link(page="replay", id=game.key),
        )


def _is_for_grading(game: Summary) -> bool:
    """Practice games repeat turns of others, or begin with the answer known."""
    return game.is_reviewable and "practice" not in game.labels


async def open_screen(app: App, _: Address) -> Progress:
    return Progress(app)
