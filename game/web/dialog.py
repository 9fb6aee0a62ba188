"""The page's one modal dialog, the form controls that go in it, and its notices."""

from collections.abc import Mapping
from typing import Any

from pyscript import document, window

from game.art.markup import Content, Markup, join, tag
from game.web import dom


def show(title: str, *body: Content, actions: Content = None, wide: bool = False) -> None:
    dialog = dom.element("dialog")
    close = dom.button(".round", dom.icon("close"), do="close", aria_label="Close")
    dialog.className = "wide" if wide else ""
    dialog.innerHTML = join(
        tag("div.head", tag("h2", title, id="dialog-title", tabindex=-1, autofocus=True), close),
        tag("div.body", tag("form", *body, id="form", method="dialog"), tabindex=0),
        tag("div.foot", tag("p.problem", id="problem", role="alert"), actions),
    )
    if dialog.open:
        dom.focus("#dialog-title")
    else:
        dialog.showModal()


def close() -> None:
    dom.element("dialog").close()


def is_open() -> bool:
    return bool(dom.element("dialog").open)


def fill(name: str, *content: Content) -> None:
    if part := document.getElementById(name):
        part.innerHTML = join(*content)


def complain(message: str) -> None:
    """Say what is wrong, and leave everything that was typed where it is."""
    if is_open():
        fill("problem", message)
    else:
        notice("problem", message)


def ask(title: str, question: Content, yes: str, do: str, no: str = "Cancel") -> None:
    answers = dom.button("", no, do="close"), dom.button(".primary", yes, do=do)
    show(title, tag("p", question), actions=answers)


def form() -> dict[str, Any]:
    return {entry[0]: entry[1] for entry in window.FormData.new(document.getElementById("form"))}


def picked_files() -> list[Any]:
    """What the file picker holds. It is emptied, so that the same file can be picked again."""
    picker = dom.element("dialog").querySelector("[type=file]")
    files, picker.value = list(picker.files), ""
    return files


def field(label: str, control: Content) -> Markup:
    return tag("label.field", tag("span", label), control)


def select(name: str, options: Mapping[str, str], chosen: str, **attributes: str) -> Markup:
    items = (
        tag("option", text, value=value, selected=value == chosen)
        for value, text in options.items()
    )
    return tag("select", items, name=name, **attributes)


def tick(name: str, title: str, help_: str, on: bool, value: str = "", **attributes: str) -> Markup:
    """A checkbox, or with a `value` one of a group of radio buttons."""
    kind = "radio" if value else "checkbox"
    box = tag("input", type=kind, name=name, value=value or "on", checked=on, **attributes)
    return tag("label.tick", box, tag("span", tag("b", title), help_ and tag("small", help_)))


def group(legend: str, *content: Content) -> Markup:
    return tag("fieldset", tag("legend", legend), *content)


_notices: dict[str, Markup] = {}


def notice(topic: str, message: str, *actions: Markup) -> None:
    """A message that stays until it is dismissed. An empty one withdraws its topic."""
    _notices.pop(topic, None)
    if message:
        dismiss = dom.button(
            ".round", dom.icon("close"), do=f"dismiss {topic}", aria_label="Dismiss"
        )
        _notices[topic] = tag("div.notice", tag("p", message), actions, dismiss)
    dom.fill("notices", _notices.values())
