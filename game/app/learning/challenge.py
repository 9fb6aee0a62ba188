"""A roll to find the best play of, graded by the coach: the heart of puzzles and quizzes."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from game.acey_deucey import Table
from game.acey_deucey.coach.grading import Grade, grade
from game.acey_deucey.coach.review import PlayedRoll, played_rolls
from game.app.acey_deucey.board import BoardView, Trail, board_at
from game.app.acey_deucey.evaluators import Evaluators
from game.app.address import Address, link
from game.app.app import App
from game.app.intents import Button, Go, Intent
from game.app.jobs import in_slices
from game.app.learning.goal import GoalView, ShowAnswer, Tone, TryAgain, goal_table, with_goal
from game.app.play.feature import Feature
from game.app.play.game_in_play import GameInPlay
from game.app.play.table_view import TableView
from game.core.game import Event
from game.learning.puzzles import played_out
from game.text import coach
from game.text.learning import puzzles as text

Stage = Literal["playing", "grading", "right", "wrong", "shown"]
ANSWERED = ("right", "shown")
_TONES: dict[Stage, Tone] = {"right": "good", "wrong": "bad", "shown": "bad"}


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
        self._occasion = occasion
        self._stage: Stage = "playing"
        self._brief = occasion.brief(self._stage)
        self._played: PlayedRoll | None = None
        self._grade: Grade | None = None
        self._tempting: Grade | None = None

    @property
    def ends_play(self) -> bool:
        return self._played is not None

    def changed(self, events: Sequence[Event]) -> None:
        if not self._played and (played := next(played_rolls(self.session), None)):
            self._played, self._stage = played, "grading"
            self.playing.jobs.start("grade", self._judge(played))

    async def _judge(self, played: PlayedRoll) -> None:
        evaluator = await self.app.service(Evaluators).for_rules(played.rolled.rules)
        self._grade = await in_slices(grade(played.rolled, played.played, evaluator))
        if self._brief.tempting:
            address = self._occasion.address
            tables = played_out(address.position, address.roll, self._brief.tempting)
            self._tempting = await in_slices(grade(*tables, evaluator))
        wrong: Stage = "shown" if self._occasion.answers_at_once else "wrong"
        self._reach("right" if self._grade.verdict == "good" else wrong)
        self.playing.settle()

    def _reach(self, stage: Stage) -> None:
        self._stage = stage
        self._occasion.record(stage)
        self._brief = self._occasion.brief(stage)
        self.playing.announce(" ".join(self._told()))

    def handle(self, intent: Intent) -> bool:
        match intent:
            case TryAgain() if self._stage != "grading":
                self.app.show(challenge_table(self.app, self._occasion))
            case ShowAnswer() if self._stage == "wrong":
                self._reach("shown")
            case ShowAnswer() if self._stage == "playing":
                self.playing.say(text.TRY_FIRST, "refusal")
            case _:
                return self._occasion.handle(intent)
        return True

    def show(self, view: TableView) -> TableView:
        brief, stage = self._brief, self._stage
        lead, *after = self._told()
        tone = _TONES.get(stage, "plain")
        buttons = (*brief.buttons, *self._study)
        panel = GoalView(brief.heading, lead, "", (*after,), tone, brief.chips, buttons)
        view = with_goal(view, panel, "puzzle")._replace(title=brief.title, back=brief.back)
        if not self._occasion.answers_at_once:
            answer = Button(text.ANSWER, ShowAnswer(), stage == "wrong", "eye")
            view = view._replace(tools=(*view.tools, answer))
        if not self._played:
            return view
        again = Button(text.TRY_AGAIN, TryAgain(), stage != "grading")
        primary = brief.onward if brief.onward and stage in ANSWERED else again
        board = self._board(self._played)._replace(change=self.playing.changes)
        return view._replace(scene=board, primary=primary)

    @property
    def _study(self) -> tuple[Button, ...]:
        """The analysis board would give the answer away, so it is offered only afterwards."""
        if self._stage not in ANSWERED or self.app.address.embed:
            return ()
        heading = self.session.heading
        options = {
            "position": heading.start,
            "roll": heading.dice.script[0],
            "rules": heading.rules,
        }
        return (Button(text.STUDY, Go(link(page="analyse", **options)), icon="search"),)

    def _board(self, played: PlayedRoll) -> BoardView:
        """The play as it was left or, for the answer, the roll again with both plays as arrows."""
        if not self._grade or self._stage != "shown":
            return board_at(self.session, played.end)
        made, better = (one.turn.moves for one in (self._grade.made, self._grade.better))
        trails = Trail.of(played.rolled, made), Trail.of(played.rolled, better)
        return board_at(self.session, played.at)._replace(faint=trails[0], advice=trails[1])

    def _told(self) -> list[str]:
        """The question or the verdict, and then its reasons."""
        found = self._grade
        if not found:
            return [text.CHECKING if self._played else self._brief.question]
        judged = coach.judgement(found), coach.reasons_in_words(found.made.reasons)
        if self._stage == "wrong":
            told = [text.WRONG, " ".join(judged)]
        elif self._stage == "right":
            told = [text.RIGHT, " ".join(judged), _trap(self._tempting)]
        else:
            best, why = found.better, coach.difference_in_words(found.difference)
            instructions = text.answer(coach.play_in_words(best.turn.actions))
            told = [judged[0], instructions, f"{coach.reasons_in_words(best.reasons)} {why}"]
        return [*filter(None, (*told, coach.caveat(found.made.rules)))]


def _trap(tempting: Grade | None) -> str:
    if not tempting:
        return ""
    instructions = coach.play_in_words(tempting.made.turn.actions)
    return f"{text.tempting(instructions)} {coach.difference_in_words(tempting.difference)}"
