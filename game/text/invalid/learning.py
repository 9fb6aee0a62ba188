"""Why a lesson, a puzzle or a learner's progress cannot be read."""

from collections.abc import Sequence

from game.text.invalid import quoted


def unknown_lesson(name: str, known: Sequence[str]) -> str:
    return f"{quoted(name)} is not a lesson; use {', '.join(known)}"


def unknown_step(lesson: str, step: int, steps: int) -> str:
    return f"the lesson {quoted(lesson)} has steps 1 to {steps}, not {step}"
