"""Acey-Deucey with the coach at hand: first tips, hints, the tutor and the chance bar."""

from collections.abc import Sequence

from game.acey_deucey import Done
from game.acey_deucey.bot import coach
from game.acey_deucey.recap import last_roll
from game.art.markup import Markup
from game.core.errors import InvalidError
from game.core.game import Event
from game.web import coach_panels, commands, dom, networks, settings
from game.web.board_play import BoardPlay
from game.web.board_view import Marks
from game.web.mentor import Mentor
from game.web.saves import Save, Slot
from game.web.screen import room


class CoachedPlay(BoardPlay):
    def __init__(self, save: Save, slot: Slot | None) -> None:
        super().__init__(save, slot)
        self.advice: Sequence[coach.Advice] = ()
        self.mentor, self._tip = Mentor(), ""

    def refresh(self, events: Sequence[Event] = ()) -> None:
        self.job("coach", None)
        self.advice = ()
        dom.offer("panel")
        dom.reveal("chance", settings.chosen["chances"])
        super().refresh(events)
        tip = self.mentor.tip(None if self.level or self.is_over else self.session.state)
        if tip:
            self.view.remark(tip, "tip", spoken=tip != self._tip)
        self._tip = tip
        if settings.chosen["chances"]:
            self.job("chances", coach_panels.show_chances(self.view))

    def do_primary(self) -> None:
        finishing = self.is_mine and self.session.state.phase == "done"
        if finishing and settings.chosen["tutor"] and not self.advice:
            self.job("coach", self._consult_tutor())
        else:
            super().do_primary()

    def do_tap(self, place: str) -> None:
        if self.advice and not self.hand.active:
            self.refresh()
        else:
            super().do_tap(place)

    def do_hint(self) -> None:
        if not self.is_mine:
            raise InvalidError("hints are for your own dice, once they are rolled")
        self.view.remark("Thinking…")
        self.job("next", None)
        self.job("coach", self._fetch_hint())

    async def _fetch_hint(self) -> None:
        rolled = self.session.state_at(last_roll(self.session))
        await networks.ready_for(rolled.rules)
        self.advice = await commands.in_slices(
            coach.advise(rolled.position, rolled.roll, rolled.rules)
        )
        self.do_show_advice("0")

    async def _consult_tutor(self) -> None:
        table, rolled = self.session.state, self.session.state_at(last_roll(self.session))
        await networks.ready_for(table.rules)
        mistake = await commands.in_slices(coach.second_guess(rolled, table))
        if mistake is None:
            self.act(Done())
        else:
            self.advice = [mistake.better]
            self._show_advice(0, coach_panels.tutor_panel(table, mistake))

    def do_show_advice(self, number: str) -> None:
        self._show_advice(
            int(number), coach_panels.hint_panel(self.session.state, self.advice, int(number))
        )

    def _show_advice(self, number: int, panel: Markup) -> None:
        """Advice covers the whole roll, so the board is shown as it stood before any move."""
        if self.overtaken():
            return
        self.session.mark_hinted()
        self._store()
        self.show_badges()
        advice, at = self.advice[number], last_roll(self.session)
        self.hand.reset(active=at == len(self.session.history))
        self.view.marks = Marks(advice=advice.turn.moves)
        self.view.show(at)
        self.view.announce(f"Advice: {advice.turn}; {advice.reason}; {advice.figures}.")
        dom.offer("panel", panel)
        if room.by_keyboard:
            dom.focus("#panel .primary")

    def do_take_advice(self, number: str) -> None:
        if self.advice and not self.overtaken():
            self._rewind()
            self._had_choice = True
            self.act(*self.advice[int(number)].turn.actions)

    def do_keep_play(self) -> None:
        self.act(Done())

    def do_close_advice(self) -> None:
        self.refresh()
