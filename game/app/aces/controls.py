"""Rolling at the Aces table. Nothing gives a roll away until its dice have landed."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple

from game.aces.table import Table, turn_goes_on
from game.app.aces.players import Person
from game.app.aces.scene import STILL, Timing, is_last_die, ring_view
from game.app.intents import Button, Intent
from game.app.play.feature import Feature
from game.app.play.game_in_play import GameInPlay, RollDice
from game.app.play.table_view import Remark, TableView
from game.core.game import Event
from game.core.values import distinct
from game.text import aces as text
from game.text.names import shortened
from game.text.table import ROLL

TUMBLE, LAST_DIE_TUMBLE, TRAVEL, LAST_LOOK = 0.55, 2.0, 0.7, 1.5  # Seconds.
BRISK = 0.7  # Rolls that nobody tapped for take this share of the time.


@distinct
class RollOpening(NamedTuple):
    """Every hand that is left, tie-breaks included."""


class OpeningView(NamedTuple):
    roll_all: Button


class Controls(Feature[Table]):
    def __init__(self, playing: GameInPlay[Table]) -> None:
        super().__init__(playing)
        self._names = shortened(tuple(self.session.names))
        self._people = [player for player in playing.players if isinstance(player, Person)]
        self._rolls = len(self.session.history)
        self._dice: Literal["tumbling", "travelling", "still"] = "still"
        self._timing = STILL

    @property
    def holds_play(self) -> bool:
        return self._dice != "still"

    def changed(self, events: Sequence[Event]) -> None:
        if not events and self._rolls == len(self.session.history):
            return
        self._rolls, self._dice, self._timing = len(self.session.history), "still", STILL
        self.playing.jobs.stop("dice")
        if events:
            self._throw()

    def _throw(self) -> None:
        before, pace = self.session.state_at(self._rolls - 1), self.app.settings.pace
        if is_last_die(self.session, self._rolls):
            tumble = LAST_DIE_TUMBLE
        else:
            is_unasked = not self.playing.players[before.seat].is_here or self._is_hurried(before)
            tumble, pace = TUMBLE, pace * (BRISK if is_unasked else 1)
        motion = pace if self.app.motion else 0
        is_known = self.session.heading.dice.kind == "real"
        self._timing = Timing(0 if is_known else tumble * motion, TRAVEL * motion)
        self._dice = "tumbling" if self._timing.tumble else "travelling" if pace else "still"
        rest = LAST_LOOK if self.session.state.outcome else TRAVEL * bool(before.order)
        if pace:  # With reduced motion the roll is there at once, and needs as long to be read.
            rest += 0 if motion else TUMBLE
            coming_to_rest = partial(self._come_to_rest, before.seat, rest * pace)
            self.playing.jobs.start_once_shown("dice", coming_to_rest)

    def _is_hurried(self, table: Table) -> bool:
        return not table.order and any(person.skips_opening for person in self._people)

    async def _come_to_rest(self, roller: int, seconds: float) -> None:
        if self._dice == "tumbling":
            await asyncio.sleep(self._timing.tumble)
            self._dice = "travelling"
            if self.session.state.seat != roller:
                self.playing.guard.put_up()
            self.app.refresh()
        await asyncio.sleep(seconds)
        self._dice = "still"
        if self.session.state.outcome:
            self.playing.guard.put_up()
        self.playing.carry_on()

    def handle(self, intent: Intent) -> bool:
        if intent == RollOpening():
            for person in self._people:
                person.skips_opening = True
            if self.playing.is_my_turn and not self.session.state.order:
                self.playing.guard.put_up()
                self.playing.act(*filter(None, [self.session.next_roll]))
            return True
        # An early tap rolls again if the turn goes on, and otherwise must not tell that it is over.
        return isinstance(intent, RollDice) and self._is_secret and not self._goes_on

    @property
    def _goes_on(self) -> bool:
        return turn_goes_on(self.session.events) and not self.playing.is_over

    @property
    def _is_secret(self) -> bool:
        return self._dice == "tumbling" or (self.holds_play and bool(self.session.state.outcome))

    def show(self, view: TableView) -> TableView:
        session, has_landed = self.session, self._dice != "tumbling"
        at = len(session.history) - (not has_landed)
        table, events = session.state_at(at), session.events_at(at)
        scene = ring_view(session, len(session.history), self._timing, has_landed)
        if view.is_over and has_landed:  # A goal may stop play though a seat is due to roll.
            scene = scene._replace(seats=tuple(seat._replace(turn="") for seat in scene.seats))
        view = view._replace(
            scene=scene,
            prompt=text.prompt(table, self._names, turn_goes_on(events)),
            remark=Remark(text.recap(table, events, self._names) if has_landed else text.ROLLING),
            is_over=view.is_over and not self._is_secret,
        )
        if not has_landed:
            told = max((n for n, line in enumerate(view.log) if line.is_story), default=0)
            is_mine = self.playing.players[table.seat].is_here
            roll = Button(ROLL, RollDice(table.seat), is_mine)
            view = view._replace(primary=roll, log=view.log[:told])
        if self._offers_opening(table):
            return view._replace(choices=OpeningView(Button(text.ROLL_ALL, RollOpening())))
        return view

    def _offers_opening(self, table: Table) -> bool:
        can_roll = len(self._people) > 1 and self.session.heading.dice.kind != "real"
        return can_roll and not table.order and not self._is_hurried(table)
