"""Why a lesson, a puzzle or a quiz cannot be opened."""

from collections.abc import Sequence

from game.text.invalid import quoted

NO_PUZZLES = "the puzzles could not be fetched: check the connection, and try again"


def unknown_lesson(name: str, known: Sequence[str]) -> str:
    return f"{quoted(name)} is not a lesson; use {', '.join(known)}"


def unknown_step(lesson: str, step: str, steps: int) -> str:
    return f"the lesson {quoted(lesson)} has steps 1 to {steps}, not {quoted(step)}"


def unknown_puzzle(key: str) -> str:
    return f"the puzzle {quoted(key)} is not in this release’s set"


def nothing_to_grade(title: str) -> str:
    return f"{title} has no choices for a quiz to grade; use turn"
