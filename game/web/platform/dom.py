"""The few things that the rest of the page asks of the document."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from game.art.markup import Markup, join

root = document.documentElement


@cache
def element(name: str) -> Any:
    """One of the elements that index.html always has."""
    return document.getElementById(name)


def set_attribute(target: Any, name: str, value: str | bool) -> None:
    if value is False:
        target.removeAttribute(name)
    else:
        target.setAttribute(name, "" if value is True else value)


def morph(target: Any, markup: Markup) -> None:
    """Make an element's content match, keeping focus, scrolling and what has been unfolded."""
    unfolded = list(target.querySelectorAll("details[open]")) if "<details" in markup else ()
    window.morphdom(target, f"<div>{markup}</div>", _children_only())
    for details in unfolded:
        details.open = True


@cache
def _children_only() -> Any:
    return to_js({"childrenOnly": True})


class Rows:
    """An element with a child for each row. Only the rows that change are replaced."""

    def __init__(self, name: str) -> None:
        self._element, self._children = element(name), element(name).children
        self._rows: Sequence[Markup] = ()

    def show(self, rows: Sequence[Markup]) -> None:
        old, self._rows = self._rows, rows
        if len(old) != len(rows):
            self._element.innerHTML = join(rows)
            return
        for number, row in enumerate(rows):
            if row != old[number]:
                self._children.item(number).outerHTML = row


def focus(selector: str) -> bool:
    if found := document.querySelector(selector):
        found.focus(to_js({"preventScroll": True}))
    return bool(found)


def bring_into_view(target: Any) -> None:
    target.scrollIntoView(to_js({"block": "nearest"}))


def listen(target: Any, event: str, handler: Callable[[Any], object]) -> None:
    """For the life of the page: a proxy made for every use would leak."""
    target.addEventListener(event, create_proxy(handler))
