"""A game being played: action, rules, then view, narration and autosave, in that order."""

import asyncio
from abc import abstractmethod
from collections.abc import Sequence

from game.art.markup import Markup, tag
from game.art.pieces import small_die
from game.core.errors import IllegalError
from game.core.game import Action, Event, Roll, S, TurnEnded
from game.core.words import counted, does, sentence
from game.web import commands, dialog, dom, settings, shelf, sound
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
        self.real_dice = self.session.heading.dice.kind == "real"
        self.paused = False  # Another tab has the game, so nothing happens here by itself.
        self.entered: list[int] = []  # Real dice tapped in so far.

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
        last = self.session.history[-1].events if self.session.history else ()
        turn_ended = any(isinstance(event, TurnEnded) for event in last)
        return bool(self.session.state.outcome) or (self.is_demo and turn_ended)

    def open(self) -> None:
        dom.set_attribute("table", "data-mode", "demo" if self.is_demo else "play")
        self._show_pad()
        self.fit()
        if fingerprint := self.session.heading.dice.fingerprint:
            self.view.announce(f"Dice fingerprint {fingerprint[:16]}")
        self._store()
        self.refresh()

    def act(self, *actions: Action) -> None:
        if self.overtaken():
            return
        self.paused, self.entered = False, []
        events: list[Event] = []
        try:
            for action in actions:
                events += self.session.play(action)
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
        self._show_pad()
        dom.root.dataset.state = "over" if self.is_over else "ready"
        dom.fill("badges", (tag("span", label) for label in self._badges()))
        if self.is_over:
            self.job("next", self._conclude(fanfare=bool(events)))
        else:
            self.job("next", None if self.paused else self._carry_on())

    def _badges(self) -> list[str]:
        heading = self.session.heading
        match = [f"match to {heading.match.target}"] if heading.match.target else []
        return [*match, *(label for label in heading.labels if label != "practice" or self.slot)]

    async def _carry_on(self) -> None:
        action = await self.automatic()  # Any thinking is done while the dice still tumble.
        if action is not None:
            await asyncio.sleep(STAGE.busy_for + PAUSE * settings.pace())
            self._jobs.pop("next")
            self.act(action)

    def primary(self) -> tuple[str, bool]:
        """The main button's name, and whether it can be pressed."""
        throw = self.session.state.throw
        if self.is_over:
            return ("Play another turn", True) if self.is_demo else ("Roll", False)
        if self.paused and self.level:
            return "Continue", True
        if throw and self.session.next_roll is None:
            return "Roll", len(self.entered) == throw.dice
        return "Roll", bool(throw) and not self.level

    def show_controls(self) -> None:
        name, enabled = self.primary()
        dom.fill("primary", name)
        dom.enable("primary", enabled)

    def do_primary(self) -> None:
        throw = self.session.state.throw
        if self.is_over:
            if self.is_demo:
                commands.named("rematch")()
        elif throw and self.session.next_roll is None:
            if len(self.entered) < throw.dice:
                raise IllegalError(f"roll {counted(throw.dice, 'die', 'dice')} and tap them in")
            self.act(Roll(tuple(self.entered)))
        elif self.paused and self.level:
            self.act()
        elif self.level:
            raise IllegalError(f"{does(self.view.names[self.seat], 'be')} playing")
        elif throw:
            self.act(self.session.next_roll)

    def do_face(self, face: str) -> None:
        throw = self.session.state.throw
        if face == "back":
            del self.entered[-1:]
        elif throw and len(self.entered) < throw.dice:
            self.entered.append(int(face))
        if throw:
            tapped = " ".join(map(str, self.entered)) or "none yet"
            self.view.remark(f"{len(self.entered)} of {throw.dice} tapped in: {tapped}")
            self.view.announce(f"Tapped in: {tapped}")
        self.show_controls()

    def _show_pad(self) -> None:
        if self.real_dice:
            faces = (
                dom.button(
                    ".face", small_die(face), do=f"face {face}", aria_label=f"Rolled a {face}"
                )
                for face in range(1, 7)
            )
            back = dom.button(
                ".face", dom.icon("undo"), do="face back", aria_label="Take back a die"
            )
            dom.fill("pad", faces, back)
            dom.set_attribute("pad", "data-idle", None if self.session.state.throw else "")

    async def _conclude(self, fanfare: bool) -> None:
        if self.is_demo:
            await asyncio.sleep(STAGE.busy_for)
            if not self.session.state.outcome:
                dom.fill("prompt", "That was one turn")
            return
        if self.slot and not self.save.filed and not self.paused:
            await asyncio.shield(self._file(self.slot))
        await asyncio.sleep(STAGE.busy_for)
        dom.fill("result", self._result_card())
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

    def _result_card(self) -> Markup:
        session, names = self.session, self.view.names
        outcome = session.state.outcome
        assert outcome
        match = session.heading.match.after(outcome, len(names))
        scores = sorted(zip(match.score, names, strict=True), key=lambda pair: -pair[0])
        caption = f"After {counted(match.game - 1, 'game')}"
        if match.is_won:
            caption = f"{does(scores[0][1], 'take')} the match"
        elif outcome.winner is None:
            caption += ", times paid"
        again = "New match" if match.is_won else "Next game" if match.target else "Rematch"
        extras = [
            ("Review" if len(names) == 2 else "Replay", "replay-this"),
            ("Dice", "dice"),
            ("Share", "share"),
        ]
        return tag(
            "div.card",
            tag("h2", self.view.prompt()),
            tag("p", caption),
            tag(
                "ul.scores",
                (
                    tag("li", tag("bdi", name), tag("b", n))
                    for n, name in scores
                    if n or len(names) == 2
                ),
            ),
            dom.button(".primary", again, do="rematch"),
            tag("div.row.full-only", (dom.button("", name, do=do) for name, do in extras)),
        )
