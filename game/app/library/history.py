"""The History screen: every game and match, the record against each level, and the backup."""

from collections.abc import Coroutine
from functools import partial
from typing import Any, NamedTuple

from game.app.address import Address, link
from game.app.app import App
from game.app.intents import Button, Go, Intent, PickedFile
from game.app.jobs import in_slices
from game.app.library import listing, transfer
from game.app.library.history_rows import Delete, Row, described, game_row, series_row
from game.app.library.matches import LevelRecord, Series, holding, standings
from game.app.library.service import HISTORY, open_library
from game.app.library.stores import StorageError
from game.app.library.transfer import News
from game.app.question import Question, QuestionView
from game.app.screen import Screen
from game.catalogue import GAMES
from game.core.errors import InvalidError
from game.core.values import distinct
from game.text.library import games
from game.text.library import history as text

PAGE = 20


@distinct
class TurnTo(NamedTuple):
    first: int


@distinct
class Export(NamedTuple): ...


@distinct
class DownloadUnreadable(NamedTuple):
    key: str


@distinct
class DeleteUnreadable(NamedTuple):
    key: str


class Task(NamedTuple):
    """Long work, and how far it has got."""

    label: str
    percent: int


class Listing(NamedTuple):
    title: str
    heading: str
    about: tuple[str, ...]  # Of a match.
    rows: tuple[Row, ...]
    buttons: tuple[Button, ...]
    standings: dict[str, LevelRecord] | None  # None on a match's own page.
    can_be_graded: bool  # Some game is of a kind that the coach reviews.
    unreadable: tuple[tuple[Button, Button], ...]
    is_whole: bool


class HistoryView(NamedTuple):
    back: str
    listing: Listing | None
    task: Task | None
    news: News
    export: Button


async def open_screen(app: App, address: Address) -> "History":
    return History(app, address)


class History(Screen):
    title = text.TITLE

    def __init__(self, app: App, address: Address) -> None:
        super().__init__(app)
        self._library, self._match = app.service(open_library), address.option("match")
        first = address.option("from")
        self._first = int(first) if first.isdecimal() and len(first) < 9 else 0
        self._series: list[Series] = []
        self._standings: dict[str, LevelRecord] = {}
        self._unreadable: dict[str, str] = {}
        self._listing: Listing | None = None
        self._task: Task | None = None
        self._news = News()
        self._start(text.LOADING, None)

    def view(self) -> HistoryView:
        export = Button(text.EXPORT, Export(), not self._task, "download")
        back = HISTORY if self._match else "./"
        return HistoryView(back, self._listing, self._task, self._news, export)

    def handle(self, intent: Intent) -> None:
        match intent:
            case TurnTo(first):
                self._first = first
                self.app.relabel(link(page="history", match=self._match, **{"from": first or ""}))
                self._list()
            case DownloadUnreadable(key):
                saving = self.app.platform.device.download(
                    text.UNREADABLE_FILE, [self._unreadable[key]]
                )
                self.jobs.start("download", saving)
            case Export() | PickedFile() | Delete() | DeleteUnreadable() if self._task:
                raise InvalidError(text.BUSY)
            case Export():
                progress = partial(self._progress, text.EXPORTING)
                self._start(text.EXPORTING, transfer.export(self.app, progress))
            case PickedFile():
                progress = partial(self._progress, text.IMPORTING)
                self._start(text.IMPORTING, transfer.restore(self.app, intent, progress))
            case Delete() | DeleteUnreadable():
                self._ask_before(intent)

    def _ask_before(self, intent: Delete | DeleteUnreadable) -> None:
        is_match = isinstance(intent, Delete) and len(intent.keys) > 1
        question = text.DELETE_MATCH if is_match else text.DELETE_GAME
        what = intent.what if isinstance(intent, Delete) else text.UNREADABLE
        words = QuestionView(question, text.for_good(what), text.DELETE, text.KEEP)

        def agreed() -> None:
            self._start(text.LOADING, self._delete(intent))

        self.app.open_dialog(Question(self.app, words, agreed))

    async def _delete(self, intent: Delete | DeleteUnreadable) -> News:
        if isinstance(intent, DeleteUnreadable):
            await self._library.discard_unreadable(intent.key)
        else:
            for key in intent.keys:
                await self._library.delete(key)
        return News()

    def _start(self, label: str, work: Coroutine[Any, Any, News] | None) -> None:
        async def run() -> None:
            try:
                self._news = await work if work else News()
            except StorageError:
                self._news = News(bad=(text.NO_STORAGE,))
            finally:
                self._task = None
            await self._load()

        self._task, self._news = Task(label, 0), News()
        self.jobs.start("task", run())

    def _progress(self, label: str, done: int, total: int) -> None:
        if (task := Task(label, 100 * done // max(total, 1))) != self._task:
            self._task = task
            self.app.refresh()

    async def _load(self) -> None:
        self._task = Task(text.LOADING, 0)
        upgrading, reading = (partial(self._progress, it) for it in (text.UPGRADING, text.LOADING))
        self._series = await listing.every_series(self.app, upgrading, reading)
        self._standings = await in_slices(standings(self._series))
        self._unreadable = await self._library.unreadable()
        if self._match:
            self._series = await in_slices(holding(self._series, self._match))
        self._task = None
        self._list()

    def _list(self) -> None:
        self._listing = self._one_match() if self._match else self._everything()

    def _page(self, length: int) -> tuple[slice, tuple[Button, ...]]:
        first = min(self._first, max(length - 1, 0) // PAGE * PAGE)
        turns = (text.NEWER, max(first - PAGE, 0), first > 0), (text.OLDER, first + PAGE, True)
        buttons = (Button(label, TurnTo(to)) for label, to, can in turns if can and to < length)
        return slice(first, first + PAGE), tuple(buttons)

    def _everything(self) -> Listing:
        page, buttons = self._page(len(self._series))
        rows = tuple(series_row(one, self.app.platform.clock) for one in self._series[page])
        heading = games.counted_games(sum(len(one.games) for one in self._series))
        unreadable = tuple(
            (
                Button(text.DOWNLOAD, DownloadUnreadable(key), icon="download"),
                Button(text.delete(text.UNREADABLE), DeleteUnreadable(key), icon="delete"),
            )
            for key in list(self._unreadable)[:PAGE]
        )
        graded = any(GAMES[one.last.game].takes_skill for one in self._series)
        shown = self._standings, graded, unreadable, self._library.is_whole
        return Listing(text.TITLE, heading, (), rows, buttons, *shown)

    def _one_match(self) -> Listing:
        if not self._series:
            return Listing(text.MATCH, text.NO_SUCH_MATCH, (), (), (), None, False, (), True)
        series, clock = self._series[0], self.app.platform.clock
        last, played = series.last, [*reversed(series.games), *series.others]
        page, buttons = self._page(len(played))
        rows = (game_row(g, clock, series.is_match, g not in series.others) for g in played[page])
        if series.goes_on:
            buttons += (Button(games.NEXT_GAME, Go(listing.table_address(last))),)
        title, *about = described(series)
        return Listing(text.MATCH, title, (*about,), (*rows,), buttons, None, False, (), True)
