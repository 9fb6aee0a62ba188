"""The two kinds of exercise as goals at a table: a task to play, and a roll to predict."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game import aces
from game.acey_deucey import Done, Move, Name, Table
from game.app.acey_deucey.board import BoardView, Trail, board_at
from game.app.acey_deucey.controls import DoublesView
from game.app.address import Address
from game.app.intents import Button, Intent
from game.app.learning.goal import AnswersView, GoOn, ShowAnswer, TryAgain, goal_table
from game.app.learning.step import LessonStep
from game.app.play.feature import Feature
from game.app.play.game_in_play import GameInPlay, RollDice
from game.app.play.table_view import Remark, TableView
from game.catalogue import replay
from game.core.dice import read_roll
from game.core.game import Action, Event
from game.core.values import distinct
from game.learning.course import Prediction, Task
from game.learning.goals import Attempt, Finding, Hit, Land, findings
from game.learning.questions import Answer
from game.text.coach import play_in_words
from game.text.learning import lessons as text
from game.text.learning import verdicts


@distinct
class Predict(NamedTuple):
    answer: Answer


def exercise_table(step: LessonStep, is_guided: bool = False) -> GameInPlay[Any]:
    exercise = step.exercise
    address = Address(exercise.game, position=exercise.position, roll=exercise.roll)
    playing = goal_table(step.app, address._replace(level="beginner"), isinstance(exercise, Task))
    playing.title = step.title
    playing.features.append(
        PlayTask(playing, step, exercise, is_guided)
        if isinstance(exercise, Task)
        else PredictRoll(playing, step, exercise)
    )
    return playing


class PlayTask(Feature[Table]):
    """A guided attempt is shown the solution's next step for as long as it follows it."""

    def __init__(
        self, playing: GameInPlay[Table], step: LessonStep, task: Task, is_guided: bool
    ) -> None:
        super().__init__(playing)
        self._step, self._task, self._is_guided = step, task, is_guided
        self._verdict: tuple[bool, str] | None = None
        self._marked = frozenset[int]()
        solved = replay(self.session.record)
        for word in task.solution.split():
            solved.say(word)
        self._solution = [one.action for one in solved.history]

    @property
    def ends_play(self) -> bool:
        """When the game is won, or the dice are put down and no scripted roll is to come."""
        session = self.session
        is_last = session.turns > 0 or session.rolls == len(session.heading.dice.script)
        return bool(session.state.outcome or (session.state.throw and is_last))

    @property
    def _played(self) -> int:
        """How many actions were taken before the dice were put down."""
        return len(self.session.history) - (self.session.history[-1].action == Done())

    def changed(self, events: Sequence[Event]) -> None:
        moves = [one.action for one in self.session.history if isinstance(one.action, Move)]
        found = findings(self._task.goals, Attempt(moves, self.session.state_at(self._played)))
        unmet = [finding.goal for finding in found if not finding.met]
        self._marked = frozenset(goal.point for goal in unmet if isinstance(goal, Land | Hit))
        if self._verdict or not self.ends_play:
            return
        is_passed = not unmet
        self._verdict = is_passed, _reason(found)
        self.playing.announce(text.verdict(*self._verdict))
        self.playing.guard.put_up()
        if is_passed:
            self._step.record_pass()

    def handle(self, intent: Intent) -> bool:
        match intent:
            case ShowAnswer() if not self._verdict and self._still_to_play is not None:
                self._is_guided = True
            case TryAgain() | ShowAnswer():
                self.app.show(table := exercise_table(self._step, intent == ShowAnswer()))
                if not self._verdict:
                    table.say(text.HINT_STARTS_OVER, "tip")
            case GoOn(address):
                self.app.go(address)
            case _:
                return False
        return True

    def show(self, view: TableView) -> TableView:
        board = view.scene
        assert isinstance(board, BoardView)
        view = view._replace(tools=(*view.tools, Button(text.HINT, ShowAnswer(), icon="hint")))
        if self._verdict:
            # The learner's dice stay on show, and the turn does not pass to the other side.
            board = board_at(self.session, self._played)._replace(
                events=board.events, change=board.change
            )
            return self._step.judging(view._replace(scene=board), *self._verdict)
        view = view._replace(scene=board._replace(marked=self._marked))
        if self.session.state.phase == "done":
            view = view._replace(remark=Remark(text.TAP_DONE, "tip"))
        return self._step.asking(self._guided(view) if self._is_guided else view)

    @property
    def _still_to_play(self) -> Sequence[Action] | None:
        """The rest of the solution, unless the learner has gone another way."""
        taken = [one.action for one in self.session.history]
        return self._solution[len(taken) :] if self._solution[: len(taken)] == taken else None

    def _guided(self, view: TableView) -> TableView:
        if self._still_to_play is None:
            return view._replace(remark=Remark(text.OFF_THE_PATH, "tip"))
        match self._still_to_play, view.scene, view.choices:
            case [Move() as action, *_], BoardView() as board, _:
                arrow = Trail.of(self.session.state, [action])
                view = view._replace(scene=board._replace(advice=arrow))
            case [Name() as action, *_], _, DoublesView() as doubles:
                view = view._replace(choices=doubles._replace(advised=action.face))
            case _:
                return view
        return view._replace(remark=Remark(play_in_words([action]), "tip"))


def _reason(found: Sequence[Finding]) -> str:
    """The first goal that was missed or, if none was, every one."""
    missed = [finding for finding in found if not finding.met]
    return " ".join(map(verdicts.found, missed[:1] or found))


class PredictRoll(Feature[aces.Table]):
    """The answer is given first, and then the dice show whether it was right."""

    def __init__(
        self, playing: GameInPlay[aces.Table], step: LessonStep, prediction: Prediction
    ) -> None:
        super().__init__(playing)
        self._step, self._question = step, prediction.question
        self._roll = read_roll(prediction.roll)
        self._truth = self._question.answer(self.session.state, self._roll)
        self._given: Answer | None = None

    @property
    def holds_play(self) -> bool:
        return True

    @property
    def ends_play(self) -> bool:
        return self._given is not None

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Predict(answer) if not self._given:
                self._given = answer
                self.playing.act(self._roll)
                self.playing.announce(text.verdict(*self._verdict))
                if answer == self._truth:
                    self._step.record_pass()
            case RollDice() if not self._given:
                self.playing.say(text.ANSWER_FIRST, "refusal")
            case TryAgain():
                self.app.show(exercise_table(self._step))
            case GoOn(address):
                self.app.go(address)
            case _:
                return False
        return True

    @property
    def _verdict(self) -> tuple[bool, str]:
        return self._given == self._truth, verdicts.HAPPENED[self._truth]

    def show(self, view: TableView) -> TableView:
        view = view._replace(prompt="", remark=Remark())
        if self._given:  # The table is over only once the dice have landed.
            judged = view.is_over
            return self._step.judging(view, *self._verdict) if judged else self._step.asking(view)
        answers = (Button(verdicts.CHOICES[one], Predict(one)) for one in self._question.choices)
        roll = view.primary._replace(enabled=False)
        return self._step.asking(view._replace(choices=AnswersView((*answers,)), primary=roll))
