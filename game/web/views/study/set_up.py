from game.acey_deucey.position import WAIT
from game.app.intents import Button
from game.app.study.set_up import REMOVE, TURNS, Adjust, SetUpView
from game.art.controls import columns, field, segments, select
from game.art.markup import Markup, tag
from game.text import study as text
from game.web.views.buttons import button
from game.web.views.set_up.acey_deucey import rules_fields
from game.web.views.study.scrolling import scrolling

FACES = {"0": text.NO_DIE} | {face: face for face in "123456"}


def render(view: SetUpView) -> Markup:
    brushes = dict(zip((*TURNS, REMOVE), text.BRUSHES, strict=True))
    return scrolling(
        "set-up",
        segments(text.A_TAP, "brush", brushes, view.brush),
        tag("div.trays", (_tray(*tray) for tray in view.trays)),
        segments(text.TO_MOVE, "turn", dict(zip(TURNS, text.SIDES, strict=True)), view.turn),
        columns(
            select(text.FIRST_DIE, "first", FACES, str(view.faces[0])),
            select(text.SECOND_DIE, "second", FACES, str(view.faces[1])),
        ),
        rules_fields(str(view.rules)),
        field(
            text.POSITION,
            "position",
            view.written,
            text.POSITION_HINT,
            view.misspelling,
            autocapitalize="none",
            spellcheck="false",
        ),
    )


def _tray(seat: int, place: int, count: int) -> Markup:
    name = (text.WAITING if place == WAIT else text.ON_THE_BAR)[seat]
    return tag(
        "div.tray",
        tag("small", name),
        button(Button(text.one_fewer(name), Adjust(seat, place, -1), count > 0, "minus"), "round"),
        tag("output", count, aria_label=name),
        button(Button(text.one_more(name), Adjust(seat, place, 1), icon="plus"), "round"),
    )
