"""Who is likely to win. It moves only between rolls, so it cannot be used to try plays out."""

from collections.abc import Sequence
from typing import NamedTuple

from game.acey_deucey import Table
from game.acey_deucey.recap import last_roll
from game.app.acey_deucey.evaluators import Evaluators
from game.app.jobs import in_slices
from game.app.play.feature import Feature
from game.app.play.game_in_play import GameInPlay
from game.app.play.table_view import TableView
from game.core.game import Event
from game.text.acey_deucey import hints as text
from game.text.names import shortened


class ChanceView(NamedTuple):
    seat: int
    wins: float = 0.5
    words: str = ""
    caveat: str = ""


class ChanceBar(Feature[Table]):
    def __init__(self, playing: GameInPlay[Table]) -> None:
        super().__init__(playing)
        self._table: Table | None = None
        self._view = ChanceView(playing.near)

    def follow_up(self, events: Sequence[Event]) -> None:
        table = self.session.state
        if table.part and not table.outcome:
            table = self.session.state_at(last_roll(self.session) - 1)
        if self.app.settings.chances and table != self._table:
            self._table = table
            self.playing.jobs.start("chances", self._forecast(table))

    async def _forecast(self, table: Table) -> None:
        evaluator = await self.app.service(Evaluators).for_rules(table.rules)
        from game.acey_deucey.bot.search import forecast
        from game.text import coach

        wins, near = 0.5, self.playing.near
        if table.outcome:
            wins = float(table.outcome.winner == table.seat)
        elif table.phase == "roll":
            wins = (await in_slices(forecast(table.position, table.rules, evaluator))).wins
        wins = wins if table.seat == near else 1 - wins
        words = text.chance(shortened(tuple(self.session.names))[near], coach.percent(wins))
        self._view = ChanceView(near, wins, words, coach.caveat(table.rules))

    def show(self, view: TableView) -> TableView:
        return view._replace(status=self._view) if self.app.settings.chances else view
