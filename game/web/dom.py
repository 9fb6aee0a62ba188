"""The few things that the rest of the page asks of the document."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from game.art.markup import Content, Markup, join, tag

root = document.documentElement
_shown: dict[tuple[str, str], object] = {}
_rows: dict[str, list[Markup]] = {}


@cache
def element(name: str) -> Any:
    """One of the elements that index.html always has."""
    return document.getElementById(name)


def _changed(name: str, aspect: str, value: object) -> bool:
    """Leaving an unchanged element alone keeps its focus, and spares the browser a layout."""
    if _shown.get((name, aspect), _shown) == value:
        return False
    _shown[name, aspect] = value
    return True


def fill(name: str, *content: Content) -> None:
    markup = str.__str__(join(*content))
    if _changed(name, "content", markup):
        element(name).innerHTML = markup


def fill_rows(name: str, rows: list[Markup]) -> None:
    """Fill with one element for each row, replacing only those that have changed."""
    old = _rows.get(name, [])
    _rows[name] = rows
    if len(old) != len(rows):
        element(name).innerHTML = join(rows)
        return
    for n, row in enumerate(rows):
        if row != old[n]:
            element(name).children.item(n).outerHTML = row


def offer(name: str, *content: Content) -> None:
    """Fill a part of the table that others make way for. CSS's :has() would slow every tap."""
    markup = join(*content)
    fill(name, markup)
    set_attribute("table", f"data-{name}", "" if markup else None)


def set_attribute(name: str, attribute: str, value: str | None) -> None:
    if _changed(name, attribute, value):
        if value is None:
            element(name).removeAttribute(attribute)
        else:
            element(name).setAttribute(attribute, value)


def reveal(name: str, shown: bool) -> None:
    set_attribute(name, "hidden", None if shown else "")


def enable(name: str, enabled: bool) -> None:
    """A button that is off keeps its focus, and can still say why it is off."""
    set_attribute(name, "aria-disabled", None if enabled else "true")


def focus(selector: str) -> None:
    if found := document.querySelector(selector):
        found.focus(to_js({"preventScroll": True}))


def listen(target: Any, event: str, handler: Callable[[Any], object]) -> None:
    """For the life of the page: a proxy made for every use would leak."""
    target.addEventListener(event, create_proxy(handler))


def button(element: str, *content: Content, do: str, **attributes: str | bool | None) -> Markup:
    """A button that runs a command: its name, then any argument."""
    return tag(f"button{element}", *content, type="button", data_do=do, **attributes)


def icon(name: str) -> Markup:
    return tag("svg.icon", tag("use", href=f"#i-{name}"), aria_hidden="true")


def download(filename: str, text: str) -> None:
    link = document.createElement("a")
    link.href = window.URL.createObjectURL(window.Blob.new(to_js([text])))
    link.download = filename
    link.click()
    window.setTimeout(window.URL.revokeObjectURL, 60_000, link.href)


def page_address() -> str:
    """The page's address without its options."""
    return str(window.location.href).partition("#")[0].partition("?")[0]


def now() -> str:
    return str(window.Date.new().toISOString())[:19] + "Z"
