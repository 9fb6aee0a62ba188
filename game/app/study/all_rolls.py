"""The analysis board with no roll set: how good each of the 21 would be."""

from typing import NamedTuple

from game.acey_deucey import Table
from game.acey_deucey.coach.analysis import Outlook, every_roll
from game.app.acey_deucey.evaluators import Evaluators
from game.app.jobs import in_slices
from game.app.screen import Screen
from game.app.study.plays import notation
from game.core.values import distinct
from game.text import coach
from game.text import study as text

DEPTHS = (0, 1)


@distinct
class ChooseRoll(NamedTuple):
    faces: tuple[int, ...]


class RollRow(NamedTuple):
    faces: tuple[int, ...]
    play: str
    figures: str
    luck: float


class RollsView(NamedTuple):
    heading: str = text.THINKING
    rolls: tuple[RollRow, ...] = ()


class AllRolls:
    def __init__(self, screen: Screen, table: Table) -> None:
        self._app, self._table = screen.app, table
        self.view, self.chances = RollsView(), ""
        screen.jobs.start("think", self._deepen())

    async def _deepen(self) -> None:
        position, rules = self._table.position, self._table.rules
        evaluator = await self._app.service(Evaluators).for_rules(rules)
        for depth in DEPTHS:
            self._show(await in_slices(every_roll(position, rules, evaluator, depth)), depth)

    def _show(self, outlook: Outlook, depth: int) -> None:
        rows = (
            RollRow(best.roll, notation(best), coach.figures(best.chances), luck)
            for _, best, luck in outlook.rolls
        )
        self.view = RollsView(text.DEPTHS[depth], tuple(rows))
        self.chances = coach.figures(outlook.chances)
        self._app.refresh()
