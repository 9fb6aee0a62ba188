"""The coach at the table: hints to follow, and a tutor who speaks before a blunder is final."""

import asyncio
from collections.abc import Coroutine, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from game.acey_deucey import Done, Table
from game.acey_deucey.recap import last_roll
from game.app.acey_deucey.board import study_link
from game.app.acey_deucey.controls import EndTurn, has_dice
from game.app.acey_deucey.evaluators import Evaluators
from game.app.intents import Button, Intent, Key
from game.app.jobs import in_slices
from game.app.play.feature import Feature
from game.app.play.game_in_play import GameInPlay, RollDice
from game.app.play.table_view import Remark, TableView
from game.core.game import Event
from game.core.values import distinct
from game.text.acey_deucey import hints as text

if TYPE_CHECKING:
    from game.app.acey_deucey.advice import Hints, Tutoring

JOB = "coach"


@distinct
class AskForHint(NamedTuple): ...


@distinct
class CloseAdvice(NamedTuple): ...


@distinct
class Study(NamedTuple): ...


class Coaching(Feature[Table]):
    """The board always shows the game as it stands, so Done can commit nothing unseen."""

    def __init__(self, playing: GameInPlay[Table]) -> None:
        super().__init__(playing)
        self.advice: Hints | Tutoring | None = None
        self._is_thinking = False
        if not all(player.is_here for player in playing.players):
            playing.jobs.start("weights", self._fetch_early())

    async def _fetch_early(self) -> None:
        await asyncio.sleep(0.3)  # The table is painted first.
        await self.app.service(Evaluators).for_rules(self.session.state.rules)

    @property
    def holds_play(self) -> bool:
        return self._is_thinking or self.advice is not None

    @property
    def rolled(self) -> Table:
        return self.session.state_at(last_roll(self.session))

    def changed(self, events: Sequence[Event]) -> None:
        self._stop_thinking()
        if self.advice and not (has_dice(self.playing) and self.advice.still_applies()):
            self.advice = None

    def _stop_thinking(self) -> None:
        self.playing.jobs.stop(JOB)
        self._is_thinking = False

    def handle(self, intent: Intent) -> bool:
        playing = self.playing
        match intent:
            case AskForHint() | Key("h") if not has_dice(playing):
                playing.say(text.NOT_NOW, "refusal")
            case AskForHint() | Key("h"):
                self._think(self._hint())
            case CloseAdvice() | Key("escape") if self.holds_play:
                self._stop_thinking()
                self.advice = None
                playing.carry_on()
            case EndTurn() if self._is_for_tutor():
                self._think(self._consult_tutor())
            case Study():
                self._study()
            case _:
                return bool(self.advice and self.advice.handle(intent))
        return True

    def _is_for_tutor(self) -> bool:
        """Someone who has had advice on this roll has heard what the tutor would say."""
        session, is_done = self.session, self.session.state.phase == "done"
        is_unadvised = self.advice is None and session.rolls not in session.heading.hinted
        return self.app.settings.tutor and is_done and has_dice(self.playing) and is_unadvised

    def _think(self, work: Coroutine[Any, Any, None]) -> None:
        self._is_thinking = True
        self.playing.jobs.start(JOB, work)
        self.playing.carry_on()

    async def _hint(self) -> None:
        rolled = self.rolled
        evaluator = await self.app.service(Evaluators).for_rules(rolled.rules)
        from game.acey_deucey.coach.advice import advise
        from game.app.acey_deucey.advice import Hints

        thinking = advise(rolled.position, rolled.roll, rolled.rules, evaluator, depth=1)
        self._give(Hints(self, await in_slices(thinking)))

    async def _consult_tutor(self) -> None:
        evaluator = await self.app.service(Evaluators).for_rules(self.rolled.rules)
        from game.acey_deucey.coach.grading import grade
        from game.app.acey_deucey.advice import Tutoring

        graded = await in_slices(grade(self.rolled, self.session.state, evaluator))
        self._is_thinking = False
        if graded.verdict == "blunder":
            self._give(Tutoring(self, graded))
            self.playing.guard.put_up()
        else:
            self.playing.guard.put_up(RollDice(self.session.state.seat))
            self.playing.act(Done())

    def _give(self, advice: "Hints | Tutoring") -> None:
        self._is_thinking = False
        if self._mark_hinted():
            self.advice = advice
            self.playing.announce(advice.spoken)

    def _mark_hinted(self) -> bool:
        if not self.playing.permits_change():
            return False
        self.session.mark_hinted()
        self.playing.changed()
        return True

    def menu(self) -> Iterable[Button]:
        if self.session.state.phase not in ("opening", "over"):
            yield Button(text.STUDY, Study(), icon="search")

    def _study(self) -> None:
        """The analysis shows the best plays, so the roll in hand counts as hinted."""
        table = self.rolled if self.session.state.part else self.session.state
        if self._mark_hinted():
            self.app.go(study_link(table))

    def show(self, view: TableView) -> TableView:
        hint = Button(text.HINT, AskForHint(), has_dice(self.playing), "hint")
        view = view._replace(tools=(*view.tools, hint))
        if self._is_thinking:
            return view._replace(remark=Remark(text.THINKING))
        return self.advice.show(view) if self.advice else view
