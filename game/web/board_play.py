"""Playing Acey-Deucey: what is offered in each phase, and what each button does."""

from collections.abc import Sequence
from typing import Any

from game.acey_deucey import Done, Name, Resign, Table
from game.acey_deucey.choices import Doubles, Route, doubles, forced_move
from game.art.markup import Markup, tag
from game.art.pieces import small_die
from game.core.errors import InvalidError
from game.core.game import Action, Event
from game.core.words import counted, does, listed
from game.web import dialog, dom, networks, places, settings
from game.web.autopilot import Autopilot
from game.web.board_view import BoardView
from game.web.hand import Hand
from game.web.saves import Save, Slot
from game.web.screen import room
from game.web.sitting import Sitting


class BoardPlay(Sitting[Table]):
    view: BoardView

    def __init__(self, save: Save, slot: Slot | None) -> None:
        super().__init__(BoardView(save.session), save, slot)
        self.hand = Hand(self.view, self._play_route)
        self.autopilot = Autopilot(self.session)
        self._took_back = False  # After Undo, nothing is played again unasked.
        self._had_choice = self.session.can_undo

    @property
    def seat(self) -> int:
        return self.session.state.seat

    @property
    def is_mine(self) -> bool:
        """A person has dice to play, or to finish with."""
        return not self.level and self.session.state.phase in ("move", "name", "done")

    def open(self) -> None:
        super().open()
        if not self.is_demo:
            self.job("weights", networks.ready_for(self.session.state.rules))

    def fit(self) -> None:
        super().fit()
        self.hand.label_places()

    def refresh(self, events: Sequence[Event] = ()) -> None:
        self.view.at = len(self.session.history)
        self.hand.reset(active=self.is_mine and not self.is_over)
        if self.session.state.throw:
            self._took_back = self._had_choice = False
        super().refresh(events)
        self.hand.label_places()
        if room.by_keyboard and not dialog.is_open():
            self._lead_focus()

    def _lead_focus(self) -> None:
        if self.is_mine and self.session.state.phase == "name":
            dom.focus("#choices button")
        elif self.hand.ready:
            places.focus(max(self.hand.ready))
        else:
            dom.focus("#primary")

    def primary(self) -> tuple[str, bool]:
        if self.is_mine:
            return "Done", self.session.state.phase == "done"
        return super().primary()

    def show_controls(self) -> None:
        super().show_controls()
        table = self.session.state
        dom.enable("undo", self.is_mine and self.session.can_undo)
        dom.enable("hint", self.is_mine)
        dom.enable("resign", not self.is_over)
        naming = self.is_mine and table.phase == "name"
        dom.offer("choices", map(_doubles_button, doubles(table)) if naming else None)

    async def automatic(self) -> Action | None:
        table, wants = self.session.state, settings.chosen
        racing = wants["auto_race"] and table.position.is_race and not self.is_demo
        if table.throw:
            return self.session.next_roll if self.level or racing or wants["auto_roll"] else None
        if self.level or (racing and not self._took_back):
            action = await self.autopilot.next_action(self.level or "expert")
            if action is None and self.level:
                self._rewind()
                return await self.automatic()
            return action
        if wants["auto_forced"] and not self._took_back:
            return Done() if table.phase == "done" and not self._had_choice else forced_move(table)
        return None

    def _rewind(self) -> None:
        while self.session.can_undo:
            self.session.undo()

    def _play_route(self, route: Route) -> None:
        self._had_choice, self._took_back = True, False
        self.act(*route)

    def do_primary(self) -> None:
        table = self.session.state
        if not self.is_mine:
            super().do_primary()
        elif table.phase == "move":
            raise InvalidError(f"you still have {listed(table.owed)} to play")
        else:
            self.act(Done())

    def do_tap(self, place: str) -> None:
        table = self.session.state
        if self.hand.active and table.phase == "move":
            self.hand.tap(int(place))
        elif self.level and not self.is_over:
            raise InvalidError(f"{does(self.view.names[self.seat], 'be')} playing")
        else:
            raise table.refusal(int(place))

    def do_route(self, number: str) -> None:
        self.hand.take_route(number)

    def do_name(self, face: str) -> None:
        if self.is_mine:
            self._had_choice = True
            self.act(Name(int(face)))

    def do_undo(self) -> None:
        if not self.is_mine:
            raise InvalidError("there is nothing to undo: a roll and Done are final")
        if not self.overtaken():
            undone = self.session.undo()
            self._took_back = True
            self.act()
            self.view.announce(f"Took back {undone.action}.", seen=True)

    def do_escape(self) -> None:
        self.refresh()

    def do_resign(self) -> None:
        seats = self.session.heading.seats
        seat = 1 - self.seat if self.level and not seats[1 - self.seat].level else self.seat
        if not self.is_over:
            cost = counted(self.session.state.resigning_costs(seat), "point")
            question = (
                f"{does(seats[seat].name, 'pay')} {cost}: one for each checker not borne off."
            )
            dialog.ask("Resign?", question, f"Resign for {cost}", f"resign-now {seat}", "Play on")

    def do_resign_now(self, seat: str) -> None:
        dialog.close()
        self.act(Resign(int(seat)))

    def on_pointer(self, event: Any) -> None:
        self.hand.on_pointer(event)

    def on_arrow(self, step: int, event: Any) -> None:
        name = event.target.id
        if name.startswith("place-"):
            event.preventDefault()
            places.focus(int(name.removeprefix("place-")) - step)


def _doubles_button(choice: Doubles) -> Markup:
    face, moves, again = choice
    return dom.button(
        ".face" + ".poor" * (not again),
        small_die(face),
        tag("span.unseen", f"Double {face}s:"),
        tag("small", counted(moves, "move")),
        tag("small", "+ roll" if again else "no roll"),
        do=f"name {face}",
    )
