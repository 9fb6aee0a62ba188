"""A game at the table: an action goes to the rules, and its events go to every feature."""

import asyncio
from collections import deque
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Generic, NamedTuple

from game.app.app import App
from game.app.games import registration
from game.app.guard import Guard
from game.app.intents import Button, Intent, Key, OpenMenu, OpenRules
from game.app.play.feature import Feature
from game.app.play.players import Player
from game.app.play.table_view import LOG_LINES, LogLine, Remark, TableView, Tone
from game.app.screen import Screen
from game.core.errors import IllegalError
from game.core.game import Action, Event, S
from game.core.session import Session
from game.core.values import distinct
from game.text import table as text

PAUSE = 0.22  # Between things that happen by themselves.


@distinct
class RollDice(NamedTuple):
    seat: int


@distinct
class PlayAgain(NamedTuple):
    """The next game, for whichever feature knows where it is kept."""


class GameInPlay(Screen, Generic[S]):
    def __init__(self, app: App, session: Session[S], players: Sequence[Player]) -> None:
        super().__init__(app)
        self.session, self.players = session, players
        self.title = session.game.title
        self.registered = registration(session.game.name)
        self.features: list[Feature[S]] = []
        self.guard = Guard(self.jobs)  # Over the large button.
        self.is_one_turn = False
        self.events: tuple[Event, ...] = ()  # Of the latest change, for the scene to act out.
        self.changes = 0
        self._took_back = False
        self._remark: Remark | None = None
        self._log: deque[LogLine] = deque(maxlen=LOG_LINES)

    @property
    def is_over(self) -> bool:
        return bool(self.session.state.outcome) or any(f.ends_play for f in self.features)

    @property
    def is_my_turn(self) -> bool:
        """A person here is to play."""
        return self.players[self.session.state.seat].is_here and not self.is_over

    @property
    def near(self) -> int:
        """The first seat of a person here."""
        return next((seat for seat, player in enumerate(self.players) if player.is_here), 0)

    @property
    def viewer(self) -> int:
        """The seat of the person who is looking."""
        seat = self.session.state.seat
        return seat if self.players[seat].is_here else self.near

    def act(self, *actions: Action, seat: int | None = None) -> None:
        if self.permits_change():
            events: list[Event] = []
            try:
                for action in actions:
                    events += self.session.play(action, seat)
            finally:
                self.changed(events)

    def permits_change(self) -> bool:
        return all(feature.permits_change() for feature in self.features)

    def changed(self, events: Sequence[Event] = ()) -> None:
        """Call this after changing the session in any way but `act`."""
        self.events, self._remark = tuple(events), None
        self.changes += 1
        self._took_back &= not events
        self.announce(self.registered.narrate(self.session, events, self.viewer), is_story=True)
        self._tell_features(events)

    def take_back(self, everything: bool = False) -> bool:
        """Undo one action, or all since the roll. Nothing is then played again unasked."""
        if not (self.session.can_undo and self.permits_change()):
            return False
        self.session.undo()
        while everything and self.session.can_undo:
            self.session.undo()
        self._took_back = self.players[self.session.state.seat].is_here
        self.changed()
        return True

    def resume(self) -> None:
        self._tell_features(())

    def _tell_features(self, events: Sequence[Event]) -> None:
        for feature in self.features:
            feature.changed(events)
        self.app.chores.add(partial(self._follow_up, events))
        self.carry_on()
        self.app.refresh()

    def _follow_up(self, events: Sequence[Event]) -> None:
        for feature in self.features:
            feature.follow_up(events)

    def carry_on(self) -> None:
        """Let the seat whose turn it is act by itself, if it will and nothing holds it."""
        self.jobs.start_once_shown("next", self._act_unasked, redraws=False)

    @property
    def _is_held(self) -> bool:
        is_waiting = self._took_back or any(feature.holds_play for feature in self.features)
        return is_waiting or self.is_over or bool(self.app.dialog)

    async def _act_unasked(self) -> None:
        player = self.players[self.session.state.seat]
        # Any thinking is done while the dice still tumble.
        action = None if self._is_held else await player.unasked(self)
        if action is None:
            return
        await asyncio.sleep(self.app.platform.display.busy_for + PAUSE * self.app.settings.pace)
        if not self._is_held:
            if player.is_here:
                self.guard.put_up()
            self.act(action)

    def say(self, words: str, tone: Tone = "plain") -> None:
        """A remark that stands until the next intent or change."""
        self._remark = Remark(words, tone)
        self.announce(words)

    def announce(self, words: str, is_story: bool = False) -> None:
        if words:
            number = self._log[-1].number + 1 if self._log else 1
            self._log.append(LogLine(number, words, is_story))

    def handle(self, intent: Intent) -> None:
        shown = self.app.shown and self.app.shown.screen
        primary = shown.primary.intent if isinstance(shown, TableView) else ()
        if intent == Key("r"):
            intent = primary
        if intent != primary:
            self.guard.take_down()  # The finger has been elsewhere.
        elif self.guard.ignores(intent):
            self.guard.prolong()  # It wakes only once the drumming has stopped.
            return
        else:
            self.guard.put_up(intent, RollDice(self.session.state.seat))
        self._remark = None
        try:
            if not any(feature.handle(intent) for feature in reversed(self.features)):
                self._handle_own(intent)
        except IllegalError as error:
            self.say(str(error), "refusal")

    def _handle_own(self, intent: Intent) -> None:
        state = self.session.state
        match intent:
            case RollDice() if not self.is_my_turn:
                self.refuse_out_of_turn()
            case RollDice(state.seat) if roll := self.session.next_roll:
                self.act(roll)
            case OpenMenu():
                from game.app.play.menu import Menu

                self.app.open_dialog(Menu(self.app, self))
            case OpenRules():
                from game.app.play.rules_dialog import RulesDialog

                self.app.open_dialog(RulesDialog(self.app, self.session))

    def refuse_out_of_turn(self) -> None:
        if self.is_over:
            self.say(text.GAME_OVER if self.session.state.outcome else text.TURN_OVER, "refusal")
        else:
            self.say(text.is_playing(self.session.names[self.session.state.seat]), "refusal")

    def menu(self) -> Iterable[Button]:
        return (item for feature in reversed(self.features) for item in feature.menu())

    def view(self) -> TableView:
        session, state = self.session, self.session.state
        can_roll = self.is_my_turn and bool(session.next_roll)
        view = TableView(
            session.game.name,
            self.title,
            Button(text.ROLL, RollDice(state.seat), can_roll),
            badges=text.badges(self.registered.variant(state), session.heading.match.target),
            log=tuple(self._log),
            is_over=self.is_over,
        )
        for feature in self.features:
            view = feature.show(view)
        is_settling = view.primary.enabled and self.guard.ignores(view.primary.intent)
        return view._replace(remark=self._remark or view.remark, is_settling=is_settling)

    def close(self) -> None:
        super().close()
        for feature in self.features:
            feature.close()
