"""The pieces that screens are built from, as markup for components.css."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from game.art.icons import icon
from game.art.markup import Content, Markup, join, tag
from game.text.table import BACK

Attribute = str | float | None
Tone = Literal["plain", "good", "bad", "brass"]


def page(
    title: str,
    *content: Content,
    back: str = "./",
    tools: Content = None,
    dock: Content = None,
    narrow: bool = False,
) -> Markup:
    """A whole screen. `tools` stand at the end of its header, and `dock` stays at its foot."""
    return tag(
        "main.page" + ".narrow" * narrow,
        tag(
            "header.bar.wood",
            tag("a.button.round", icon("back"), href=back, aria_label=BACK),
            tag("h1", title, tabindex=-1),
            tools,
        ),
        tag("div.content", content),
        tag("div.dock.actions.wood", dock) if dock else None,
    )


def dialog(title: str, *content: Content, close: Content = None, foot: Content = None) -> Markup:
    """What goes inside the page's <dialog>."""
    return join(
        tag("div.bar.wood", tag("h2", title, id="dialog-title", tabindex=-1), close),
        tag("div.body", content, tabindex=0),
        actions(foot) if foot else None,
    )


def card(title: str, *content: Content, symbol: str = "") -> Markup:
    return tag("section.card", title and tag("h2", symbol and icon(symbol), title), content)


def empty(symbol: str, title: str, *content: Content) -> Markup:
    """Stands in for a list with nothing in it."""
    return tag("section.card.empty", icon(symbol), tag("h2", title), content)


def columns(*content: Content) -> Markup:
    """Side by side where there is room, and otherwise one under another."""
    return tag("div.columns", content)


def stack(*content: Content) -> Markup:
    return tag("div.stack", content)


def actions(*buttons: Content) -> Markup:
    return tag("div.actions", buttons)


def link(label: str, href: str, style: str = "", symbol: str = "", **more: Attribute) -> Markup:
    """A link that looks like a button. `style` is primary, quiet or danger."""
    element = f"a.button.{style}" if style else "a.button"
    return tag(element, symbol and icon(symbol), label, href=href, **more)


def told(title: Content, detail: Content = None) -> Markup:
    """A name over a line that explains it."""
    return tag("span.told", tag("b", title), tag("small", detail) if detail else None)


def rows(items: Iterable[Content]) -> Markup:
    """A ruled list. An item is an `entry` or a button, perhaps with round buttons after it."""
    return tag("ul.rows", (tag("li", item) for item in items))


def entry(
    title: Content,
    detail: Content = None,
    href: str = "",
    before: Content = None,
    after: Content = None,
) -> Markup:
    content = before, tag("span.words", told(title, detail), after)
    return tag("a.entry", content, icon("next"), href=href) if href else tag("div.entry", content)


def field(
    label: str,
    name: str,
    value: str = "",
    hint: str = "",
    problem: str = "",
    lines: int = 1,
    **more: Attribute,
) -> Markup:
    """A labelled text field, with advice or what is wrong beneath it."""
    remark = f"remark-{name}" if problem or hint else None
    more = {
        "id": f"field-{name}",
        "name": name,
        "dir": "auto",
        "autocomplete": "off",
        "aria_invalid": "true" if problem else None,
        "aria_describedby": remark,
    } | more
    return tag(
        "div.field",
        tag("label", label, for_=more["id"]),
        tag("textarea", value, rows=lines, **more)
        if lines > 1
        else tag("input", value=value, **more),
        tag("p.problem", problem, id=remark, role="alert")
        if problem
        else hint and tag("small", hint, id=remark),
    )


def select(label: str, name: str, options: Mapping[str, str], chosen: str) -> Markup:
    listed = (
        tag("option", text, value=key, selected=key == chosen) for key, text in options.items()
    )
    return tag(
        "div.field",
        tag("label", label, for_=f"field-{name}"),
        tag("select", listed, id=f"field-{name}", name=name),
    )


def segments(legend: str, name: str, options: Mapping[str, Content], chosen: str) -> Markup:
    """A choice between a few short words."""
    labels = (tag("label", radio(name, key, chosen), text) for key, text in options.items())
    return tag("fieldset", tag("legend", legend), tag("div.segments", labels))


def choices(legend: str, name: str, options: Mapping[str, tuple[str, str]], chosen: str) -> Markup:
    """A choice between options that each have a title and a line of explanation."""
    labels = (
        tag("label.choice", radio(name, key, chosen), told(*text)) for key, text in options.items()
    )
    return tag("fieldset", tag("legend", legend), labels)


def radio(name: str, value: str, chosen: str) -> Markup:
    return tag("input", type="radio", name=name, value=value, checked=value == chosen)


def switch(label: str, name: str, on: bool, hint: str = "") -> Markup:
    control = tag("input", type="checkbox", role="switch", name=name, checked=on)
    return tag("label.switch", told(label, hint), control)


def file_picker(label: str, name: str, **more: Attribute) -> Markup:
    control = tag("input", type="file", name=name, **more)
    return tag("label.button.file", icon("folder"), label, control)


def tabs(label: str, links: Mapping[str, str], current: str) -> Markup:
    """Links, given as address and title, between views of one thing."""
    items = (
        tag("a", title, href=href, aria_current="page" if href == current else None)
        for href, title in links.items()
    )
    return tag("nav.segments", items, aria_label=label)


def disclosure(summary: str, *content: Content, is_open: bool = False) -> Markup:
    return tag("details", tag("summary", summary), stack(content), open=is_open)


def chip(text: Content, tone: Tone = "plain") -> Markup:
    return tag(f"span.chip.{tone}", text)


def note(text: Content, tone: Tone = "plain") -> Markup:
    """A sentence set apart. Bad news is spoken at once."""
    return tag(f"p.note.{tone}", text, role="alert" if tone == "bad" else None)


def progress(label: str, done: float, total: float = 1) -> Markup:
    return tag("progress", value=done, max=total, aria_label=label)


def figures(named: Iterable[tuple[str, Content]]) -> Markup:
    """Large numbers, each given after its name."""
    return tag("dl.figures", (tag("div", tag("dt", name), tag("dd", n)) for name, n in named))


def terms(explained: Iterable[tuple[str, Content]]) -> Markup:
    return tag("dl.terms", ((tag("dt", term), tag("dd", text)) for term, text in explained))


def table(label: str, headings: Sequence[str], lines: Iterable[Sequence[Content]]) -> Markup:
    """The first cell of each line names it. A table too wide for the screen scrolls sideways."""
    head = tag("tr", (tag("th" if text else "td", text) for text in headings))
    body = (
        tag("tr", tag("th", first, scope="row"), (tag("td", cell) for cell in cells))
        for first, *cells in lines
    )
    whole = tag("table", tag("thead", head), tag("tbody", body))
    return tag("div.grid", whole, role="group", aria_label=label, tabindex=0)
