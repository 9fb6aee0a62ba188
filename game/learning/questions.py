"""What an exercise in Aces may ask about a roll. The rules supply the answer."""

from typing import Literal, NamedTuple

from game.aces.table import Passed, Table, turn_goes_on
from game.core.game import Roll

Answer = Literal["centre", "left", "right", "again", "ends", "wins"]


class WhereItGoes(NamedTuple):
    face: int

    @property
    def choices(self) -> tuple[Answer, ...]:
        return "left", "centre", "right"

    def answer(self, table: Table, roll: Roll) -> Answer:
        _, events = table.apply(roll)
        to = next(e.to for e in events if isinstance(e, Passed) and e.face == self.face)
        return "centre" if to is None else "left" if to == table.seat + 1 else "right"


class WhatFollows(NamedTuple):
    choices: tuple[Answer, ...] = ("again", "ends", "wins")

    def answer(self, table: Table, roll: Roll) -> Answer:
        after, events = table.apply(roll)
        return "wins" if after.outcome else "again" if turn_goes_on(events) else "ends"


Question = WhereItGoes | WhatFollows
