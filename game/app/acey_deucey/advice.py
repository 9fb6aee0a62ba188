"""Advice on show: hints that can be followed a step at a time, and the tutor's warning."""

from collections.abc import Sequence
from typing import NamedTuple

from game.acey_deucey import Move, Name
from game.acey_deucey.coach.advice import Advice
from game.acey_deucey.coach.following import still_to_play
from game.acey_deucey.coach.grading import Grade
from game.app.acey_deucey.board import BoardView, Trail
from game.app.acey_deucey.coaching import CloseAdvice, Coaching
from game.app.acey_deucey.controls import DoublesView
from game.app.intents import Button, Intent
from game.app.play.table_view import Remark, TableView
from game.core.values import distinct
from game.text import coach
from game.text.acey_deucey import hints as text
from game.text.acey_deucey.narration import brief

ARROWS = 2  # More than these are a tangle, so a longer play is shown a move at a time.


@distinct
class NextHint(NamedTuple): ...


@distinct
class PlayNextMove(NamedTuple): ...


@distinct
class TakeBack(NamedTuple): ...


@distinct
class PlayAdvice(NamedTuple): ...


class PlayView(NamedTuple):
    heading: str
    words: str
    reason: str
    notation: str


class AdviceView(NamedTuple):
    plays: tuple[PlayView, ...]
    caveat: str
    buttons: tuple[Button, ...]
    close: Button = Button(text.CLOSE, CloseAdvice(), icon="close")


def _described(heading: str, advice: Advice, reason: str) -> PlayView:
    actions = advice.turn.actions
    notation = f"{brief(actions)} · {coach.figures(advice.chances)}"
    return PlayView(heading, coach.play_in_words(actions), reason, notation)


class Hints:
    def __init__(self, coaching: Coaching, plays: Sequence[Advice]) -> None:
        self._coaching, self._plays = coaching, plays
        self._roll = coaching.session.rolls
        self._turn_to(0)

    def _turn_to(self, number: int) -> None:
        self._number, play = number, self._plays[number]
        heading = text.hint_number(number + 1, len(self._plays))
        self._play = _described(heading, play, coach.reasons_in_words(play.reasons))
        self.spoken = f"{self._play.words} {self._play.reason}"

    def still_applies(self) -> bool:
        return self._coaching.session.rolls == self._roll

    @property
    def _left(self) -> Sequence[Move | Name] | None:
        turn = self._plays[self._number].turn
        return still_to_play(self._coaching.rolled, turn, self._coaching.session.state)

    def handle(self, intent: Intent) -> bool:
        playing = self._coaching.playing
        match intent:
            case NextHint():
                self._turn_to((self._number + 1) % len(self._plays))
                playing.announce(self.spoken)
            case PlayNextMove() if left := self._left:
                playing.act(left[0])
            case TakeBack():
                playing.take_back(everything=True)
            case PlayAdvice() if (left := self._left) is not None:
                playing.act(*left)
            case PlayAdvice() if playing.take_back(everything=True):
                playing.act(*self._plays[self._number].turn.actions)
            case _:
                return False
        return True

    def show(self, view: TableView) -> TableView:
        left, table = self._left, self._coaching.session.state
        buttons = (
            Button(text.ANOTHER, NextHint(), len(self._plays) > 1),
            Button(text.TAKE_BACK, TakeBack())
            if left is None
            else Button(text.STEP, PlayNextMove(), bool(left)),
            Button(text.PLAY_IT, PlayAdvice(), left is None or bool(left)),
        )
        view = view._replace(panel=AdviceView((self._play,), coach.caveat(table.rules), buttons))
        if not left:
            return view._replace(remark=Remark(text.STRAYED if left is None else text.FOLLOWED))
        assert isinstance(view.scene, BoardView)
        if isinstance(left[0], Name) and isinstance(view.choices, DoublesView):
            return view._replace(choices=view.choices._replace(advised=left[0].face))
        is_short = len(left) <= ARROWS and all(isinstance(action, Move) for action in left)
        moves = [move for move in (left if is_short else left[:1]) if isinstance(move, Move)]
        return view._replace(
            scene=view.scene._replace(advice=Trail.of(table, moves), faint=None),
            remark=Remark(text.next_step(coach.play_in_words(left[:1])), "tip"),
        )


class Tutoring:
    """Done stays where it was, and keeps the play that is on the board."""

    def __init__(self, coaching: Coaching, graded: Grade) -> None:
        self._coaching, self._better = coaching, graded.better
        self._played = coaching.session.state
        why = coach.difference_in_words(graded.difference)
        plays = (
            _described(text.your_play(graded.cost), graded.made, ""),
            _described(text.BETTER, graded.better, why),
        )
        buttons = Button(text.TAKE_BACK, TakeBack()), Button(text.PLAY_BETTER, PlayAdvice())
        self._view = AdviceView(plays, coach.caveat(self._played.rules), buttons)
        self.spoken = " ".join((coach.judgement(graded), why))

    def still_applies(self) -> bool:
        return self._coaching.session.state == self._played

    def handle(self, intent: Intent) -> bool:
        playing = self._coaching.playing
        if intent not in (TakeBack(), PlayAdvice()):
            return False
        if playing.take_back(everything=True) and intent == PlayAdvice():
            playing.act(*self._better.turn.actions)
        return True

    def show(self, view: TableView) -> TableView:
        keep = view.primary._replace(label=text.KEEP_MINE)
        return view._replace(panel=self._view, primary=keep, prompt=text.BLUNDER, remark=Remark())
