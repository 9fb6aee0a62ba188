"""Each seat's chance, worked out while the dice tumble."""

from collections.abc import Sequence

from game.aces.odds import percentages, reckon
from game.aces.table import Table
from game.app.aces.scene import RingView
from game.app.jobs import in_slices
from game.app.play.feature import Feature
from game.app.play.game_in_play import GameInPlay
from game.app.play.table_view import TableView
from game.core.game import Event

# With nothing on the canvas, Chromium holds frames and timers back from a page that never rests.
REST = 0.003


class LiveOdds(Feature[Table]):
    def __init__(self, playing: GameInPlay[Table]) -> None:
        super().__init__(playing)
        self._known: dict[Table, list[int]] = {}

    def follow_up(self, events: Sequence[Event]) -> None:
        table = self.session.state
        if self.app.settings.odds and table.order and not table.outcome:
            if table not in self._known:
                self.playing.jobs.start("odds", self._work_out(table))
        else:
            self.playing.jobs.stop("odds")

    async def _work_out(self, table: Table) -> None:
        percents = percentages(await in_slices(reckon(table), REST))
        self._known = dict([*self._known.items()][-1:]) | {table: percents}

    def show(self, view: TableView) -> TableView:
        scene = view.scene
        if not (self.app.settings.odds and isinstance(scene, RingView)):
            return view
        percents = self._known.get(self.session.state_at(scene.rolls_shown), ())
        return view._replace(scene=scene._replace(percents=tuple(percents)))
