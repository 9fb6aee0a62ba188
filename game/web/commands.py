"""Runs what buttons ask for, and background work, so that no failure goes unexplained."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from importlib import import_module
from time import perf_counter
from typing import Any, TypeVar

from pyscript import window

from game.art.markup import tag
from game.core.errors import IllegalError, InvalidError
from game.core.thinking import T, Thinking
from game.core.words import sentence
from game.web import dialog, dom

SLICE = 0.007  # Seconds of thinking between chances for the browser to draw and to listen.

# These are imported only when a command is first missed, which keeps them out of start-up.
DIALOGS = "new_game menu rules_page sharing history backup dice_page embed_page".split()

Handler = TypeVar("Handler", bound=Callable[..., object])
_commands: dict[str, Callable[..., object]] = {}
_running: set[asyncio.Future[None]] = set()


def command(handler: Handler) -> Handler:
    """Let `data-do="some-name argument"` call a function named some_name."""
    _commands[handler.__name__.replace("_", "-")] = handler
    return handler


def named(name: str) -> Callable[..., object]:
    for module in DIALOGS:
        if name not in _commands:
            import_module(f"game.web.{module}")
    return _commands[name]


def attempt(handler: Callable[..., object], *arguments: Any) -> None:
    try:
        result = handler(*arguments)
        if asyncio.iscoroutine(result):
            start(result)
    except Exception as error:
        _report(error)


def start(work: Coroutine[Any, Any, None]) -> asyncio.Future[None]:
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_finished)
    return task


def _finished(task: asyncio.Future[None]) -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        _report(error)


def _report(error: BaseException) -> None:
    if isinstance(error, InvalidError | IllegalError):
        dialog.complain(sentence(str(error)))
        return
    details = "".join(traceback.format_exception(error))
    window.console.error(details)
    dialog.show(
        "Something went wrong",
        tag("p", "That was a fault in the game, not anything you did. Your moves so far are kept."),
        tag("details", tag("summary", "Details"), tag("pre", details)),
        actions=(
            dom.button("", "Reload", do="reload"),
            dom.button(".primary", "Go on", do="go-on"),
        ),
    )


async def in_slices(thinking: Thinking[T]) -> T:
    """Think without holding up the page. Cancelling the task drops the thought."""
    try:
        while True:
            await asyncio.sleep(0)
            pause = perf_counter() + SLICE
            while perf_counter() < pause:
                next(thinking)
    except StopIteration as stop:
        answer: T = stop.value
        return answer
