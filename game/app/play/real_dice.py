"""A source of dice that waits for people to roll real ones and tap them in."""

from collections.abc import Sequence
from typing import NamedTuple

from game.app.intents import Button, Intent, Key
from game.app.play.feature import Feature
from game.app.play.game_in_play import GameInPlay, RollDice
from game.app.play.table_view import Remark, TableView
from game.core.game import Event, Roll, S
from game.core.values import distinct
from game.text import real_dice as text
from game.text.names import shortened


@distinct
class TapFace(NamedTuple):
    face: int


@distinct
class EraseFace(NamedTuple): ...


@distinct
class CorrectRoll(NamedTuple): ...


class FacesView(NamedTuple):
    """The six faces to tap."""

    is_wanted: bool
    can_erase: bool


class TappedView(NamedTuple):
    faces: tuple[int, ...]
    wanted: int


class RealDice(Feature[S]):
    def __init__(self, playing: GameInPlay[S]) -> None:
        super().__init__(playing)
        self._names = shortened(tuple(self.session.names))
        self._faces: list[int] = []
        self._mistyped: Roll | None = None

    @property
    def _wanted(self) -> int:
        throw = self.session.state.throw
        return throw.dice if throw and not self.session.next_roll else 0

    def changed(self, events: Sequence[Event]) -> None:
        if events:
            self._faces, self._mistyped = [], None

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Key("1" | "2" | "3" | "4" | "5" | "6" as face) if self._wanted:
                self._tap(int(face))
            case TapFace(face):
                self._tap(face)
            case EraseFace() | Key("backspace"):
                del self._faces[-1:]
            case CorrectRoll():
                self._take_back()
            case RollDice() if self._wanted > len(self._faces):
                self.playing.say(text.tap_in_first(self._wanted), "refusal")
            case RollDice() if self._wanted:
                self.playing.act(Roll(tuple(self._faces)))
            case _:
                return False
        return True

    def _tap(self, face: int) -> None:
        if len(self._faces) < self._wanted:
            self._faces.append(face)
            self.playing.announce(text.tapped(self._faces, self._wanted))
        else:
            self.playing.say(text.ALL_IN if self._wanted else text.NONE_DUE, "refusal")

    @property
    def _can_take_back(self) -> bool:
        """One roll at a time, so that a second tap cannot unpick the game."""
        return self.session.can_take_back_roll and not self._mistyped

    def _take_back(self) -> None:
        if not self._can_take_back:
            self.playing.say(text.NOTHING_TO_FIX, "refusal")
        elif self.playing.permits_change():
            self._mistyped = self.session.take_back_roll()
            self._faces = list(self._mistyped.faces)
            self.playing.changed()
            self.playing.announce(text.taken_back(self._mistyped), is_story=True)

    def show(self, view: TableView) -> TableView:
        wanted, faces = self._wanted, tuple(self._faces)
        fix = Button(text.FIX, CorrectRoll(), self._can_take_back, "edit")
        view = view._replace(tools=(*view.tools, fix), entry=FacesView(wanted > 0, bool(faces)))
        if not wanted:
            return view
        is_full, name = len(faces) == wanted, self._names[self.session.state.seat]
        # Before the first turn has ended, what the roll is for matters more than the last one.
        usual = view.remark if self.session.turns else Remark(view.prompt)
        advice = text.CORRECT_IT if self._mistyped else text.CHECK_THEM if is_full else ""
        return view._replace(
            prompt=text.waiting_for(name, wanted),
            remark=Remark(advice) if advice else usual,
            primary=view.primary._replace(enabled=is_full),
            overlay=TappedView(faces, wanted) if faces else None,
        )
