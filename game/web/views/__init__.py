"""View models as markup, with no browser. Each module here mirrors the one in `game.app`."""

from functools import cache
from importlib import import_module
from typing import Any

from game.app.screen import View
from game.art.markup import Markup


@cache
def mirror(kind: type) -> Any:
    return import_module(kind.__module__.replace("game.app.", "game.web.views.", 1))


def render(view: View | None) -> Markup:
    markup: Markup = mirror(type(view)).render(view) if view is not None else Markup()
    return markup
