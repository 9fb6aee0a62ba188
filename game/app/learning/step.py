"""One exercise in its place in the course: what is said around it, and where it leads."""

from game.app.address import link
from game.app.app import App
from game.app.intents import Button
from game.app.learning.goal import GoalView, GoOn, TryAgain, with_goal
from game.app.learning.learner import Learner
from game.app.play.table_view import TableView
from game.learning.course import LESSONS, lessons_in
from game.learning.progress import Progress
from game.text.learning import course
from game.text.learning import lessons as text

# Where each game's lessons end.
FIRST_GAMES = {
    "acey-deucey": link(game="acey-deucey", level="beginner", new=1),
    "aces": link(game="aces", new=1),
}


class LessonStep:
    def __init__(self, app: App, lesson: str, number: int) -> None:
        self.app, self._lesson, self._number = app, lesson, number
        self.exercise = LESSONS[lesson][number - 1]
        self.title = course.LESSONS[lesson].title
        self.words = course.EXERCISES[self.exercise.name]

    def record_pass(self) -> None:
        self.app.service(Learner).add(Progress(passed=(self.exercise.name,)))

    def asking(self, view: TableView) -> TableView:
        """An article has done the teaching already, so its embed only sets the task."""
        teaching = "" if self.app.address.embed else self.words.teaching
        return self._with(view, GoalView(self._heading, self.words.task, teaching))

    def judging(self, view: TableView, is_passed: bool, reason: str) -> TableView:
        again = Button(text.TRY_AGAIN, TryAgain())
        if is_passed:
            panel = GoalView(self._heading, text.PASSED, "", (reason, self.words.moral), "good")
            again = again if self.app.address.embed else self._onward
        else:
            panel = GoalView(self._heading, text.FAILED, "", (reason, self.words.hint), "bad")
        return self._with(view._replace(primary=again), panel)

    def _with(self, view: TableView, panel: GoalView) -> TableView:
        return with_goal(view, panel, "lesson")._replace(
            title=self.title, back=link(page="lessons")
        )

    @property
    def _heading(self) -> str:
        lessons = lessons_in(self.exercise.game)
        steps = len(LESSONS[self._lesson])
        return text.place(lessons.index(self._lesson) + 1, len(lessons), self._number, steps)

    @property
    def _onward(self) -> Button:
        lesson, game = self._lesson, self.exercise.game
        if self._number < len(LESSONS[lesson]):
            return Button(
                text.NEXT, GoOn(link(page="lessons", lesson=lesson, step=self._number + 1))
            )
        lessons = lessons_in(game)
        if later := lessons[lessons.index(lesson) + 1 :]:
            return Button(text.NEXT_LESSON, GoOn(link(page="lessons", lesson=later[0], step=1)))
        return Button(text.FIRST_GAME, GoOn(FIRST_GAMES[game]))
