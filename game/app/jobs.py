"""Background work, by name, and long thinking that never holds up the page."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from time import perf_counter
from typing import TYPE_CHECKING, Any

from game.core.thinking import T, Thinking

if TYPE_CHECKING:
    from game.app.app import App

SLICE = 0.007  # Seconds of thinking between chances for the browser to draw and to listen.

Work = Coroutine[Any, Any, None]


class Jobs:
    """When a job ends, the page is brought up to date, or its failure is explained."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._running: dict[str, asyncio.Task[None]] = {}
        self._due: dict[str, Callable[[], object]] = {}

    def start(self, name: str, work: Work, redraws: bool = True) -> asyncio.Task[None]:
        """Earlier work of the same name is dropped."""
        self.stop(name)
        task = self._running[name] = self._app.platform.loop.create_task(work, name=name)
        task.add_done_callback(partial(self._finished, redraws))
        return task

    def start_once_shown(self, name: str, work: Callable[[], Work], redraws: bool = True) -> None:
        """As `start`, for work that a tap's answer need not wait for."""
        self.stop(name)
        self._due[name] = lambda: self.start(name, work(), redraws)
        self._app.chores.add(lambda: name in self._due and self._due[name]())

    def stop(self, name: str) -> None:
        """A job that stops itself runs on to its end."""
        self._due.pop(name, None)
        task = self._running.get(name)
        if task and task is not asyncio.current_task(self._app.platform.loop):
            self._running.pop(name).cancel()

    def stop_all(self) -> None:
        for name in [*self._running, *self._due]:
            self.stop(name)

    def is_running(self, name: str) -> bool:
        return name in self._running

    def _finished(self, redraws: bool, task: asyncio.Task[None]) -> None:
        is_current = self._running.get(task.get_name()) is task
        if is_current:
            del self._running[task.get_name()]
        if not task.cancelled() and (error := task.exception()):
            self._app.report(error)
        elif is_current and redraws:
            self._app.refresh()


async def in_slices(thinking: Thinking[T], rest: float = 0) -> T:
    """Cancelling the task drops the thought. `rest` is the seconds between two slices."""
    try:
        while True:
            await asyncio.sleep(rest)
            pause = perf_counter() + SLICE
            while perf_counter() < pause:
                next(thinking)
    except StopIteration as stop:
        answer: T = stop.value
        return answer
