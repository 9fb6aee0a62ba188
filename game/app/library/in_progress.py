"""The home screen's list of games that can be played on."""

from typing import NamedTuple

from game.app.app import App
from game.app.jobs import Jobs, in_slices
from game.app.library import listing
from game.app.library.matches import Series
from game.app.library.service import open_library, tell_of_unreadable
from game.core.thinking import Thinking
from game.text.library import games as text

MOST_SHOWN = 5


class Line(NamedTuple):
    game: str
    title: str
    detail: str
    href: str
    status: str
    is_own_turn: bool


class InProgressView(NamedTuple):
    lines: tuple[Line, ...] = ()
    more: int = 0  # How many others History has.


class InProgress:
    """It reads the library in the background. Until then it lists nothing."""

    def __init__(self, app: App, jobs: Jobs) -> None:
        self._app, self._jobs = app, jobs
        self._view = InProgressView()
        self.has_played = bool(app.service(open_library).at_hand())
        self.reload()

    def reload(self) -> None:
        self._jobs.start("in progress", self._load())

    def view(self) -> InProgressView:
        return self._view

    async def _load(self) -> None:
        series = await listing.every_series(self._app, lambda *_: None, lambda *_: None)
        going = await in_slices(_going(series))
        self.has_played = bool(series)
        lines = tuple(map(_line, going[:MOST_SHOWN]))
        self._view = InProgressView(lines, len(going) - len(lines))
        self._app.refresh()
        await tell_of_unreadable(self._app)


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
    mover = game.seats[game.seat]
    status = text.NEXT_GAME if game.outcome else text.to_play(mover.name)
    is_own_turn = not game.outcome and not mover.level
    href = listing.table_address(game)
    return Line(game.game, listing.players(game), detail, href, status, is_own_turn)
