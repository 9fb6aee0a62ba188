"""Buttons that carry typed intents: the markup holds a number, and this module its meaning."""

from game.app.intents import Button, CloseDialog, Intent
from game.art.icons import icon
from game.art.markup import Content, Markup, tag
from game.text.shell import CLOSE

_numbers: dict[Intent, int] = {}
_intents: list[Intent] = []


def number_of(intent: Intent) -> int:
    if intent not in _numbers:
        _numbers[intent] = len(_intents)
        _intents.append(intent)
    return _numbers[intent]


def intent_of(number: str) -> Intent:
    return _intents[int(number)]


def sending(intent: Intent, style: str, *content: Content, **more: str | float | None) -> Markup:
    """A button with any content. `style` holds classes with dots between."""
    more = {"type": "button", "data_intent": number_of(intent), **more}
    return tag(f"button.{style}" if style else "button", *content, **more)


def button(one: Button, style: str = "", **more: str | float | None) -> Markup:
    """A round button shows its icon alone. In a form, Enter presses one of type submit."""
    more["aria_disabled"] = None if one.enabled else "true"
    if "round" in style.split("."):
        return sending(one.intent, style, icon(one.icon), **{"aria_label": one.label} | more)
    return sending(one.intent, style, one.icon and icon(one.icon), tag("span", one.label), **more)


def close_button() -> Markup:
    return button(Button(CLOSE, CloseDialog(), icon="close"), "round")
