"""The lessons as data. Their words are in game.text.learning.course, under the same names."""

from typing import NamedTuple

from game.core.errors import InvalidError
from game.learning.goals import (
    BearOff,
    BringHome,
    Goal,
    Hit,
    KeepWaiting,
    Land,
    LimitShots,
    RollAgain,
    Wall,
)
from game.learning.questions import Question, WhatFollows, WhereItGoes
from game.text.invalid import learning as invalid


class Task(NamedTuple):
    """An exercise in Acey-Deucey: play the scripted rolls so that every goal is met."""

    name: str
    position: str
    roll: str
    solution: str  # As a record has it, after the first roll.
    goals: tuple[Goal, ...]

    @property
    def game(self) -> str:
        return "acey-deucey"


class Prediction(NamedTuple):
    """An exercise in Aces, which has no choices: say what a roll will do, then watch it."""

    name: str
    position: str
    roll: str
    question: Question

    @property
    def game(self) -> str:
        return "aces"


Exercise = Task | Prediction

# fmt: off
LESSONS: dict[str, tuple[Exercise, ...]] = {
    "points": (
        Task("count", "wait:14,20/wait:15", "3-2", "20/17 17/15", (Land(15),)),
        Task("share", "wait:13,20,17/wait:15", "5-2", "20/15 17/15", (Land(15, 2),)),
    ),
    "way-round": (
        Task("corner", "wait:14,15/wait:15", "4-3", "15/11 11/8", (Land(8),)),
        Task("home", "wait:13,11,9/wait:15", "5-3", "11/6 9/6", (BringHome(2),)),
    ),
    "entering": (
        Task("enter-two", "wait:15/wait:15", "6-3", "wait/19 wait/22", (Land(19), Land(22))),
        Task("enter-and-move", "wait:14,18/wait:13,20,19", "4-3", "wait/21 21/18", (Land(18, 2),)),
    ),
    "doubles": (
        Task("long-run", "wait:14,22/wait:13,17:2", "4-4", "22/6", (BringHome(1),)),
        Task("two-pairs", "wait:15/wait:13,20:2", "5-5", "wait/15(2)", (Land(15, 2),)),
    ),
    "closed-points": (
        Task("way-through", "wait:13,22,20/wait:11,10:2,9:2", "5-3", "20/17 17/12", (Land(12),)),
        Task("close-it", "wait:12,21,19,18/wait:13,14:2", "6-4", "21/15 19/15", (Land(15, 2),)),
    ),
    "hitting": (
        Task("direct-hit", "wait:11,20:2,19:2/wait:10,20:2,19:2,10", "5-3",
             "20/15* wait/22", (Hit(15),)),
        Task("long-hit", "wait:13,22:2/wait:10,19:2,12,9:2", "6-3", "22/19 19/13*", (Hit(13),)),
        Task("hit-and-cover", "wait:9,20:2,19:2,16:2/wait:10,20:2,19:2,12", "6-3",
             "19/13* 16/13", (Hit(13), Land(13, 2))),
    ),
    "bar": (
        Task("enter-first", "wait:10,bar,16:2,14:2/wait:9,12:2,6:2,5:2", "6-3",
             "bar/22 22/16", (Land(16, 3),)),
        Task("hit-back", "wait:10,bar,16:2,14:2/wait:9,12:3,6:2,4", "5-4",
             "bar/21* 21/16", (Hit(21),)),
    ),
    "safety": (
        Task("cover", "wait:7,19:3,17:3,15,11/wait:9,20:2,19:2,17:2", "6-4",
             "17/11 19/15", (LimitShots(0),)),
        Task("keep-away", "18,8:3,6:4,5:4,4:3/16:2,6:4,5:4,4:3,3:2", "4-2",
             "8/4 8/6", (LimitShots(7),)),
    ),
    "acey-deucey": (
        Task("bonus", "wait:13,20:2/wait:13,23:2", "1-2,6-5",
             "20/18 20/19 (6-6) 19/13 18/12 13/7 12/6 done 6-5 7/1 wait/20", (BringHome(2),)),
        Task("long-shot", "wait:14,22/wait:12,22,13:2", "1-2",
             "22/20 20/19 (4-4) 19/3*", (Hit(3),)),
    ),
    "bearing-off": (
        Task("last-home", "10,6:3,5:3,4:3,3:3,2:2/6:3,5:3,4:3,3:3,2:3", "5-4",
             "10/6 5/off", (BearOff(1),)),
        Task("high-die", "5,4:2,2:2/6:2,4:3,3", "6-4", "5/off 4/off", (BearOff(2),)),
        Task("win", "5,2/2,1:2", "6-2", "5/off 2/off", (BearOff(2),)),
    ),
    "walls": (
        Task("four-wall", "wait:7,19,17,16:2,15:2,14:2/wait:9,20:2,15:2,14:2", "6-4",
             "19/13 17/13", (Wall(4),)),
        Task("six-wall", "wait:3,20,18,14:2,13:2,12:2,11:2,10:2/wait:9,20:2,18:2,17:2", "5-3",
             "20/15 18/15", (Wall(6),)),
    ),
    "naming-doubles": (
        Task("keep-the-roll", "wait:13,22:2/wait:5,9:2,8:2,7:2,6:2,5:2", "1-2",
             "wait/23 23/22 (4-4) wait/21(4)", (RollAgain(),)),
        Task("hit-and-roll", "wait:13,22:2/wait:6,16,9:2,7:2,6:2,5:2", "1-2",
             "wait/23 23/22 (4-4) wait/9*", (Hit(9), RollAgain())),
    ),
    "oscar": (
        Task("hold-back", "wait,13:2,11:2,10:2,8:2,6:2,5:2,4:2/9,8,6:4,5:4,3:3,2:2", "4-1",
             "13/9 10/9", (KeepWaiting(),)),
        Task("strike", "wait,8:2,7:2,6:3,5:3,4:2,3:2/6:3,5:3,4,3:2,2:2", "4-3",
             "wait/21* 21/18", (Hit(21),)),
    ),
    "aces-passing": (
        Prediction("ace", "5,5,5", "1-3-4-4-6", WhereItGoes(1)),
        Prediction("deuce", "5,5,5", "2-3-3-4-6", WhereItGoes(2)),
        Prediction("five", "5,5,5", "3-4-5-6-6", WhereItGoes(5)),
    ),
    "aces-turn": (
        Prediction("roll-on", "5,5,5", "1-2-3-5-6", WhatFollows()),
        Prediction("nothing-moves", "3,6,4", "3-4-6", WhatFollows()),
        Prediction("empty-hand", "2,6,4", "2-5", WhatFollows()),
    ),
    "aces-winning": (
        Prediction("two-aces", "2,3,4", "1-1", WhatFollows()),
        Prediction("last-ace", "1,3,4", "1", WhatFollows()),
    ),
}
# fmt: on


def lessons_in(game: str) -> list[str]:
    return [name for name, exercises in LESSONS.items() if exercises[0].game == game]


def exercises_of(lesson: str) -> tuple[Exercise, ...]:
    if lesson not in LESSONS:
        raise InvalidError(invalid.unknown_lesson(lesson, list(LESSONS)))
    return LESSONS[lesson]
