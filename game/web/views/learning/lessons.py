from game.app.address import link as address
from game.app.learning.lessons import CourseView, LessonEntry, LessonsView
from game.art.controls import card, chip, columns, entry, link, page, progress, rows
from game.art.icons import icon
from game.art.markup import Markup, tag
from game.text.learning import lessons as text
from game.text.learning.course import LESSONS


def render(view: LessonsView) -> Markup:
    lesson = view.upcoming
    if not lesson:
        onward = link(text.ALL_PASSED, address(page="puzzle"), "primary")
    elif lesson == view.courses[0].lessons[0] and not lesson.passed:
        onward = link(text.START, lesson.address, "primary")
    else:
        onward = link(text.carry_on(LESSONS[lesson.name].title), lesson.address, "primary")
    courses = columns(map(_course, view.courses))
    return page(text.TITLE, tag("p.lede", text.LEDE), courses, dock=onward)


def _course(course: CourseView) -> Markup:
    done = sum(one.passed == one.exercises for one in course.lessons)
    standing = text.lessons_done(done, len(course.lessons))
    first_game = entry(
        text.PLAY_FIRST_GAME[course.game],
        text.FIRST_OPPONENTS[course.game],
        course.first_game,
        tag("span.medal", icon("flag")),
    )
    return card(
        course.title,
        progress(standing, done, len(course.lessons)),
        tag("small", standing),
        rows([*(_lesson(n, one) for n, one in enumerate(course.lessons, 1)), first_game]),
        link(text.READ, f"{course.game}.html", "quiet", "book"),
    )


def _lesson(number: int, lesson: LessonEntry) -> Markup:
    words = LESSONS[lesson.name]
    if lesson.passed == lesson.exercises:
        medal = tag("span.medal.won", icon("tick"), tag("span.unseen", text.DONE))
        return entry(*words, lesson.address, medal)
    begun = chip(text.passed_of(lesson.passed, lesson.exercises)) if lesson.passed else None
    return entry(*words, lesson.address, tag("span.medal", number), begun)
