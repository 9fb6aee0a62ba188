"""A roll to find the best play of, graded by the coach: the heart of puzzles and quizzes."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from game.acey_deucey import Table
from game.acey_deucey.coach.grading import Grade, grade
from game.acey_deucey.coach.review import PlayedRoll, played_rolls
from game.app.acey_deucey.board import BoardView, Trail, board_at, study_link
from game.app.acey_deucey.evaluators import Evaluators
from game.app.address import Address
from game.app.app import App
from game.app.intents import Button, Go, Intent
from game.app.jobs import in_slices
from game.app.learning.goal import GoalView, GoOn, ShowAnswer, Tone, TryAgain, goal_table, with_goal
from game.app.play.feature import Feature
from game.app.play.game_in_play import GameInPlay
from game.app.play.table_view import TableView
from game.app.question import Question, QuestionView
from game.core.game import Event
from game.learning.puzzles import played_out
from game.text.learning import puzzles as text

Stage = Literal["playing", "grading", "right", "wrong", "shown"]
ANSWERED = ("right", "shown")
_TONES: dict[Stage, Tone] = {"right": "good", "wrong": "bad"}


class Brief(NamedTuple):
    """What an occasion says around the challenge."""

    title: str
    heading: str
    question: str = text.QUESTION
    chips: tuple[str, ...] = ()
    onward: Button | None = None  # The large button once the answer is known.
    buttons: tuple[Button, ...] = ()
    back: str = ""
    tempting: str = ""  # A wrong play, to set beside the right one once that is found.
    warning: QuestionView | None = None  # What asking for the answer would forfeit.
    is_answer_known: bool = False  # From an earlier visit, so it needs no attempt.


class Occasion(Protocol):
    """Why a challenge is set: as today's puzzle, for practice, to mend a mistake, or as a quiz."""

    @property
    def address(self) -> Address:
        """The position, the roll and the rules."""

    @property
    def answers_at_once(self) -> bool:
        """A wrong play is shown the answer unasked."""

    def brief(self, stage: Stage) -> Brief: ...

    def record(self, stage: Stage) -> None:
        """An attempt was right or wrong, or the answer was shown."""

    def handle(self, intent: Intent) -> bool: ...


def challenge_table(app: App, occasion: Occasion) -> GameInPlay[Table]:
    playing = goal_table(app, occasion.address._replace(game="acey-deucey", players=text.PLAYERS))
    playing.title = occasion.brief("playing").title
    playing.features.append(Challenge(playing, occasion))
    return playing


class Challenge(Feature[Table]):
    def __init__(self, playing: GameInPlay[Table], occasion: Occasion) -> None:
        super().__init__(playing)
        self._occasion, self._rolled = occasion, self.session.state
        self._stage: Stage = "playing"
        self._brief = occasion.brief(self._stage)
        self._played: PlayedRoll | None = None
        self._own: Grade | None = None
        self._tempting: Grade | None = None

    @property
    def ends_play(self) -> bool:
        return self._stage != "playing"

    def changed(self, events: Sequence[Event]) -> None:
        if not self.ends_play and (played := next(played_rolls(self.session), None)):
            self._played = played
            self._start_grading()

    def _start_grading(self) -> None:
        self._stage = "grading"
        self.playing.jobs.start("grade", self._judge())

    async def _judge(self) -> None:
        evaluator = await self.app.service(Evaluators).for_rules(self._rolled.rules)
        if self._brief.tempting:
            address = self._occasion.address
            tables = played_out(address.position, address.roll, self._brief.tempting)
            self._tempting = await in_slices(grade(*tables, evaluator))
        if self._played:
            self._own = await in_slices(grade(self._rolled, self._played.played, evaluator))
        if self._own and self._own.verdict == "good":
            self._reach("right")
        else:
            self._reach("wrong" if self._own and not self._occasion.answers_at_once else "shown")

    def _reach(self, stage: Stage) -> None:
        self._stage = stage
        self._occasion.record(stage)
        self._brief = self._occasion.brief(stage)
        self.playing.announce(" ".join(explanation(stage, self._own, self._tempting)))
        self.playing.guard.put_up()

    def handle(self, intent: Intent) -> bool:
        match intent, self._stage:
            case TryAgain(), stage if stage != "grading":
                self.app.show(challenge_table(self.app, self._occasion))
            case GoOn(address), _:
                self.app.go(address)
            case ShowAnswer(), "wrong" if warning := self._brief.warning:
                self.app.open_dialog(Question(self.app, warning, lambda: self._reach("shown")))
            case ShowAnswer(), "wrong":
                self._reach("shown")
            case ShowAnswer(), "playing" if self._brief.is_answer_known:
                self._start_grading()
            case ShowAnswer(), "playing":
                self.playing.say(text.TRY_FIRST, "refusal")
            case _:
                return self._occasion.handle(intent)
        return True

    def show(self, view: TableView) -> TableView:
        brief, stage = self._brief, self._stage
        view = with_goal(view, self._panel, "puzzle")._replace(title=brief.title, back=brief.back)
        if not self._occasion.answers_at_once:
            can_ask = stage == "wrong" or (stage == "playing" and brief.is_answer_known)
            answer = Button(text.ANSWER, ShowAnswer(), can_ask, "eye")
            view = view._replace(tools=(*view.tools, answer))
        if stage == "playing":
            return view
        again = Button(text.TRY_AGAIN, TryAgain(), stage != "grading")
        primary = brief.onward if brief.onward and stage in ANSWERED else again
        board = self._board._replace(change=self.playing.changes)
        return view._replace(scene=board, primary=primary)

    @property
    def _panel(self) -> GoalView:
        brief, stage, buttons = self._brief, self._stage, self._brief.buttons
        if stage in ANSWERED and not self.app.address.embed:  # Sooner, it would give the answer.
            buttons += (Button(text.STUDY, Go(study_link(self._rolled)), icon="search"),)
        panel = GoalView(brief.heading, brief.question, chips=brief.chips, buttons=buttons)
        if stage == "playing":
            return panel
        lead, *after = explanation(stage, self._own, self._tempting)
        return panel._replace(lead=lead, after=(*after,), tone=_TONES.get(stage, "plain"))

    @property
    def _board(self) -> BoardView:
        """The play as it was left or, for the answer, the roll again with two plays as arrows."""
        worse = self._own or self._tempting
        if not worse or self._stage != "shown":
            return board_at(self.session, self._played.end if self._played else 1)
        made, best = (Trail.of(self._rolled, one.turn.moves) for one in (worse.made, worse.better))
        return board_at(self.session, 1)._replace(faint=made, advice=best)


def explanation(stage: Stage, own: Grade | None, tempting: Grade | None) -> list[str]:
    """A headline, and then paragraphs. Those for a wrong play give nothing away."""
    if own and stage == "right":
        return text.solved(own, tempting)
    if own and stage == "wrong":
        return text.missed(own)
    if (worse := own or tempting) and stage == "shown":
        return text.answered(worse, is_own=worse is own)
    return [text.CHECKING]
