"""A game being played: action, rules, then view, narration and autosave, in that order."""

import asyncio
from abc import abstractmethod
from collections.abc import Sequence

from game.core.errors import InvalidError
from game.core.game import Action, Event, S, TurnEnded
from game.core.words import does, sentence
from game.web import commands, dialog, dom, settings, shelf, sound
from game.web.pad import Pad
from game.web.result_card import result_card
from game.web.saves import Save, Slot
from game.web.screen import Screen, room
from game.web.stage import STAGE
from game.web.view import View

PAUSE = 0.22  # Between things that happen by themselves.


class Sitting(Screen[S]):
    def __init__(self, view: View[S], save: Save, slot: Slot | None) -> None:
        super().__init__(view)
        self.save, self.slot = save, slot
        self.is_demo = bool(room.address.mode)
        self.pad = Pad() if self.session.heading.dice.kind == "real" else None
        self.paused = False  # Another tab has the game, so nothing happens here by itself.
        self._concluded = False  # It is over, and the last dice or checkers have come to rest.

    @property
    @abstractmethod
    def seat(self) -> int:
        """Whose turn it is."""

    @abstractmethod
    async def automatic(self) -> Action | None:
        """The action, if any, that nobody needs to be asked for."""

    @property
    def level(self) -> str:
        return self.session.heading.seats[self.seat].level

    @property
    def is_over(self) -> bool:
        turn_ended = any(isinstance(event, TurnEnded) for event in self.session.events)
        return bool(self.session.state.outcome) or (self.is_demo and turn_ended)

    def open(self) -> None:
        dom.set_attribute("table", "data-mode", "demo" if self.is_demo else "play")
        self.fit()
        if fingerprint := self.session.heading.dice.fingerprint:
            self.view.announce(f"Dice fingerprint {fingerprint[:16]}", seen=True)
        self._store()
        self.show_badges()
        self.refresh()
        self.job("speaker", sound.warm_up())

    def act(self, *actions: Action) -> None:
        if self.overtaken():
            return
        self.paused = False
        if self.pad:
            self.pad.faces.clear()
        events: list[Event] = []
        try:
            for action in actions:
                events += self.session.play(action, self.session.state.actor(action))
        finally:
            self._store()
            self.refresh(events)

    def overtaken(self) -> bool:
        """If another tab has played on, its game replaces the one here rather than the reverse."""
        if self.slot and self.slot.moved_on:
            commands.named("follow-other-tab")()
            return True
        return False

    def _store(self) -> None:
        if self.slot and not self.paused:
            self.slot.store(self.save)

    def refresh(self, events: Sequence[Event] = ()) -> None:
        self.view.show(len(self.session.history), events)
        self.show_controls()
        dom.root.dataset.state = "over" if self.is_over else "ready"
        if self.is_over:
            self.job("next", self._conclude(fanfare=bool(events)))
        else:
            self.job("next", None if self.paused else self._carry_on())

    def show_badges(self) -> None:
        heading = self.session.heading
        match = [f"match to {heading.match.target}"] if heading.match.target else []
        labels = (label for label in heading.labels if label != "practice" or self.slot)
        self.view.show_badges(*match, *labels)

    async def _carry_on(self) -> None:
        action = await self.automatic()  # Any thinking is done while the dice still tumble.
        if action is not None:
            await asyncio.sleep(STAGE.busy_for + PAUSE * settings.pace())
            self.act(action)

    def primary(self) -> tuple[str, bool]:
        """The main button's name, and whether it can be pressed."""
        if self.is_over:
            return (
                ("Play another turn", True) if self.is_demo and self._concluded else ("Roll", False)
            )
        if self.paused and self.level:
            return "Continue", True
        if self.pad and self.pad.wanted:
            return "Roll", self.pad.is_full
        return "Roll", bool(self.session.state.throw) and not self.level

    def show_controls(self) -> None:
        if self.pad:
            throw = self.session.state.throw
            self.pad.ask_for(throw.dice if throw and not self.session.next_roll else 0)
        name, enabled = self.primary()
        dom.fill("primary", name)
        dom.enable("primary", enabled)

    def do_primary(self) -> None:
        if self.is_over:
            if self.is_demo and self._concluded:
                commands.named("rematch")()
        elif self.pad and self.pad.wanted:
            self.act(self.pad.roll())
        elif self.paused and self.level:
            self.act()
        elif self.level:
            raise InvalidError(f"{does(self.view.names[self.seat], 'be')} playing")
        elif self.session.state.throw:
            self.act(self.session.next_roll)

    def do_face(self, face: str) -> None:
        if self.pad and self.pad.wanted:
            self.pad.tap(face)
            self.view.remark(str(self.pad), spoken=True)
            self.show_controls()

    async def _conclude(self, fanfare: bool) -> None:
        if self.is_demo:
            await asyncio.sleep(STAGE.busy_for)
            self._concluded = True
            self.show_controls()
            if not self.session.state.outcome:
                dom.fill("prompt", "That was one turn")
            return
        if self.slot and not self.save.filed and not self.paused:
            await asyncio.shield(self._file(self.slot))
        await asyncio.sleep(STAGE.busy_for)
        dom.fill("result", result_card(self.session, self.view.prompt()))
        if fanfare:
            self.view.celebrate()
            sound.play("win")
            if room.by_keyboard:
                dom.focus("#result .primary")

    async def _file(self, slot: Slot) -> None:
        try:
            await shelf.put([shelf.entry(self.session)])
        except shelf.UnavailableError as error:
            dialog.notice("history", sentence(str(error)))
            return
        if not slot.moved_on and slot.load() is self.save:
            self.save = self.save._replace(filed=True)
            slot.store(self.save)
