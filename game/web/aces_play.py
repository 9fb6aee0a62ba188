"""Playing Aces: one tap a roll, or a turn, and the live odds."""

import asyncio

from game.aces import Table
from game.aces.odds import reckon
from game.aces.table import turn_goes_on
from game.core.game import Action
from game.web import commands, settings
from game.web.aces_view import AcesView
from game.web.saves import Save, Slot
from game.web.sitting import Sitting


class AcesPlay(Sitting[Table]):
    view: AcesView

    def __init__(self, save: Save, slot: Slot | None) -> None:
        super().__init__(AcesView(save.session), save, slot)

    @property
    def seat(self) -> int:
        return self.session.state.seat

    async def automatic(self) -> Action | None:
        unasked = self.level or (settings.chosen["auto_turn"] and turn_goes_on(self.session.events))
        return self.session.next_roll if unasked else None

    def show_controls(self) -> None:
        super().show_controls()
        wanted = settings.chosen["odds"] and self.session.state.order and not self.is_over
        self.job("odds", self._work_out_odds() if wanted else None)

    async def _work_out_odds(self) -> None:
        await asyncio.sleep(0.02)  # The roll's first frame comes first.
        table = self.session.state
        self.view.odds = table, await commands.in_slices(reckon(table))
        self.view.draw_plates()
