"""HTML and SVG built so that text can never turn into markup."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias

_VOID = {"input", "img", "br", "source"}


class Markup(str):
    """Text that is already markup. Any other string is escaped when it is put in a tag."""

    __slots__ = ()


Content: TypeAlias = "str | float | Iterable[Content] | None"


def join(*content: Content) -> Markup:
    parts: list[str] = []
    for part in content:
        if isinstance(part, Markup):
            parts.append(part)
        elif isinstance(part, (str, int, float)):
            parts.append(escape(str(part)))
        elif part is not None:
            parts.append(join(*part))
    return Markup("".join(parts))


def tag(element: str, /, *content: Content, **attributes: str | float | None) -> Markup:
    """`element` may carry classes after dots. An attribute that is False or None is left out.

    >>> tag("p.note", "a < b", aria_live="off", hidden=False)
    '<p class="note" aria-live="off">a &lt; b</p>'
    """
    name, _, classes = element.partition(".")
    start = f'{name} class="{classes.replace(".", " ")}"' if classes else name
    for key, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else f"{value:.5g}" if isinstance(value, float) else value
            start += f' {key.rstrip("_").replace("_", "-")}="{escape(str(text))}"'
    return Markup(f"<{start}>" if name in _VOID else f"<{start}>{join(*content)}</{name}>")
