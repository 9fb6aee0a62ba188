"""Long work as a generator that pauses often, so a page can run it between frames or drop it."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Thinking = Generator[None, None, T]


def finish(thinking: Thinking[T]) -> T:
    try:
        while True:
            next(thinking)
    except StopIteration as stop:
        answer: T = stop.value
        return answer
