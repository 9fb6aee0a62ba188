from collections.abc import Iterable

from game.app.intents import Button
from game.art import controls
from game.art.markup import Content, Markup
from game.text import set_up as text
from game.web.views.buttons import button


def form_page(title: str, start: Button, players: Content, *others: Content) -> Markup:
    content = controls.columns(players, controls.stack(others))
    return controls.page(title, content, dock=button(start, "primary"))


def targets(legend: str, offered: Iterable[int], chosen: int) -> Markup:
    options = {str(target): str(target or text.OPEN_ENDED) for target in (*offered, chosen)}
    return controls.segments(legend, "target", options, str(chosen))


def real_dice(on: bool) -> Markup:
    label, hint = text.REAL_DICE
    return controls.switch(label, "real", on, hint)
