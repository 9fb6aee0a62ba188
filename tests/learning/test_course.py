"""The lessons' data against the engine."""

import re

import pytest

from game.aces import Table as AcesTable
from game.acey_deucey import ACEY_DEUCEY, Done, Move
from game.core.dice import read_roll
from game.learning.course import LESSONS, Prediction, Task
from game.learning.goals import Attempt, Finding, Hit, Land, LimitShots, RollAgain, Wall, findings
from game.text.learning import course as text
from game.text.learning.verdicts import found

EXERCISES = [one for exercises in LESSONS.values() for one in exercises]
TASKS = {one.name: one for one in EXERCISES if isinstance(one, Task)}


def attempts(task):
    """Every way to play a task's rolls, one for each table that it ends at."""
    rolls = tuple(map(read_roll, task.roll.split(",")))
    ahead, seen = [(ACEY_DEUCEY.begin("", task.position, 2), rolls, ())], set()
    while ahead:
        table, rolls, moves = ahead.pop()
        if (table, rolls) in seen:
            continue
        seen.add((table, rolls))
        if table.throw:
            ahead.append((table.apply(rolls[0])[0], rolls[1:], moves))
        elif table.phase == "done" and table.rolls_again and rolls:
            ahead.append((table.apply(Done())[0], rolls, moves))
        elif table.phase in ("done", "over"):
            yield Attempt(moves, table)
        else:
            for action in table.legal_actions():
                made = (*moves, action) if isinstance(action, Move) else moves
                ahead.append((table.apply(action)[0], rolls, made))


def passes(task, attempt):
    return all(finding.met for finding in findings(task.goals, attempt))


@pytest.mark.parametrize("name", TASKS)
def test_a_task_can_be_passed_and_can_be_failed(name):
    task = TASKS[name]
    assert any(passes(task, attempt) for attempt in attempts(task))
    assert any(not passes(task, attempt) for attempt in attempts(task))


def test_the_biggest_doubles_do_lose_the_roll_in_the_bonus_example():
    tables = [attempt.table for attempt in attempts(TASKS["keep-the-roll"])]
    assert {table.part.dice[0] for table in tables if table.rolls_again} == {1, 2, 3, 4}
    assert {table.part.dice[0] for table in tables if not table.rolls_again} == {5, 6}


def test_no_play_leaves_fewer_shots_than_a_task_asks_for():
    task = TASKS["keep-away"]
    (goal,) = task.goals
    assert min(map(goal.measure, attempts(task))) == goal.allowed


def test_the_rules_answer_the_questions_about_aces():
    answers = {
        one.name: one.question.answer(AcesTable.parse(one.position), read_roll(one.roll))
        for one in EXERCISES
        if isinstance(one, Prediction)
    }
    assert answers == {
        "ace": "centre",
        "deuce": "left",
        "five": "right",
        "roll-on": "again",
        "nothing-moves": "ends",
        "empty-hand": "ends",
        "two-aces": "ends",
        "last-ace": "wins",
    }


def test_every_lesson_and_exercise_has_its_words_and_no_name_is_used_twice():
    assert list(text.LESSONS) == list(LESSONS)
    assert list(text.EXERCISES) == [one.name for one in EXERCISES]


@pytest.mark.parametrize("one", EXERCISES, ids=lambda one: one.name)
def test_a_task_names_the_points_or_the_roll_of_its_data(one):
    numbers = re.findall(r"\d(?:[\d-]*\d)?", text.EXERCISES[one.name].task)
    if isinstance(one, Prediction):
        assert one.roll in numbers
        return
    assert {str(goal.point) for goal in one.goals if isinstance(goal, Land | Hit)} <= set(numbers)


@pytest.mark.parametrize(
    ("finding", "words"),
    [
        (Finding(Hit(13), 0), "You did not land on point 13, so the blot is still there."),
        (Finding(Land(13, 2), 1), "You have only one checker on point 13."),
        (Finding(Wall(6), 5), "Your longest wall is only 5 points long."),
        (Finding(LimitShots(7), 17), "17 of your opponent’s 36 rolls can hit you."),
        (Finding(RollAgain(), 4), "4 moves could not be played, so the extra roll is lost."),
    ],
)
def test_a_missed_goal_is_told_with_what_was_measured(finding, words):
    assert not finding.met
    assert found(finding) == words
