"""The list of lessons, and the way into each."""

from typing import NamedTuple

from game.app.address import Address, link
from game.app.app import App
from game.app.learning.learner import Learner
from game.app.learning.step import FIRST_GAMES, LessonStep
from game.app.screen import Screen
from game.catalogue import GAMES
from game.core.errors import InvalidError, refusing_at
from game.learning.course import LESSONS, exercises_of, lessons_in
from game.text.invalid import addresses
from game.text.invalid import learning as invalid
from game.text.learning import lessons as text


class LessonEntry(NamedTuple):
    name: str
    address: str
    passed: int
    exercises: int


class CourseView(NamedTuple):
    game: str
    title: str
    lessons: tuple[LessonEntry, ...]
    first_game: str


class LessonsView(NamedTuple):
    courses: tuple[CourseView, ...]
    upcoming: LessonEntry | None  # The first that is not finished.


async def open_screen(app: App, address: Address) -> Screen:
    lesson = address.option("lesson").lower()
    if not lesson:
        return Lessons(app)
    from game.app.learning.exercises import exercise_table

    with refusing_at(addresses.option("lesson")):
        exercises = exercises_of(lesson)
    steps = [str(number) for number in range(1, len(exercises) + 1)]
    passed = app.service(Learner).progress.passed
    unpassed = (step for step, one in zip(steps, exercises, strict=True) if one.name not in passed)
    step = address.option("step") or next(unpassed, "1")
    if step not in steps:
        with refusing_at(addresses.option("step")):
            raise InvalidError(invalid.unknown_step(lesson, step, len(steps)))
    return exercise_table(LessonStep(app, lesson, int(step)))


class Lessons(Screen):
    title = text.TITLE

    def view(self) -> LessonsView:
        passed = self.app.service(Learner).progress.passed

        def entry(name: str) -> LessonEntry:
            done = [one.name in passed for one in LESSONS[name]]
            return LessonEntry(name, link(page="lessons", lesson=name), sum(done), len(done))

        courses = tuple(
            CourseView(game, GAMES[game].title, tuple(map(entry, lessons_in(game))), first_game)
            for game, first_game in FIRST_GAMES.items()
        )
        lessons = (lesson for course in courses for lesson in course.lessons)
        return LessonsView(courses, next((a for a in lessons if a.passed < a.exercises), None))
