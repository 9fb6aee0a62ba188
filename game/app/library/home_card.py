"""The home screen's list of games that can be played on."""

from typing import NamedTuple

from game.app.jobs import in_slices
from game.app.library import listing
from game.app.library.matches import Series, in_series
from game.app.library.opening import upgrade_saves
from game.app.library.service import open_library, tell_of_unreadable
from game.app.library.summary import latest_first
from game.app.screen import Screen
from game.core.thinking import Thinking, finish
from game.text.library import games as text

MOST_SHOWN = 5


class Line(NamedTuple):
    game: str
    title: str
    detail: str
    href: str
    status: str
    is_own_turn: bool


class HomeGamesView(NamedTuple):
    lines: tuple[Line, ...]
    more: int  # How many others History has.


class HomeGames:
    """It starts from the games in local storage, and reads the rest in the background."""

    def __init__(self, screen: Screen) -> None:
        self._app = screen.app
        library = self._app.service(open_library)
        upgrade_saves(library)
        recent = latest_first(copy.summary for copy in library.saver.at_hand())
        self.has_played = bool(recent)
        self._list(finish(_going(finish(in_series(recent)))))
        screen.jobs.start("games", self._load())

    async def _load(self) -> None:
        series = await listing.every_series(self._app, lambda *_: None, lambda *_: None)
        self.has_played = bool(series)
        self._list(await in_slices(_going(series)))
        self._app.refresh()
        await tell_of_unreadable(self._app)

    def _list(self, going: list[Series]) -> None:
        self._lines, self._more = tuple(map(_line, going[:MOST_SHOWN])), len(going[MOST_SHOWN:])
        latest = {series.last.game: series.last for series in reversed(going)}
        self.unfinished = {name: listing.table_address(game) for name, game in latest.items()}

    def view(self) -> HomeGamesView | None:
        return HomeGamesView(self._lines, self._more) if self._lines else None


def _going(series: list[Series]) -> Thinking[list[Series]]:
    """Any game can be followed by another, so only each kind's latest running score is listed."""
    going, kinds = [], set()
    for one in series:
        last = one.last
        is_between_games = one.goes_on and (last.match.target or last.game not in kinds)
        if is_between_games or (last.is_playable and not last.outcome):
            going.append(one)
        if last.outcome or one.is_match:
            kinds.add(last.game)
        yield
    return going


def _line(series: Series) -> Line:
    game = series.last
    detail = listing.kind(game)
    if series.is_match or game.outcome:
        detail = text.facts(listing.score(series), text.match_length(game.match.target), detail)
    status = text.NEXT_GAME if game.outcome else text.to_play(game.names, game.seat)
    is_own_turn = not game.outcome and not game.seats[game.seat].level
    href = listing.table_address(game)
    return Line(game.game, listing.players(game), detail, href, status, is_own_turn)
