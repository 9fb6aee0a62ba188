from game.app.study.all_rolls import ChooseRoll, RollRow, RollsView
from game.art.controls import chip, rows, told
from game.art.markup import Markup, join, tag
from game.art.pieces import small_die
from game.core.game import Roll
from game.text import study as text
from game.text.coach import signed
from game.web.views.buttons import sending
from game.web.views.study.plays import unbroken

NOTABLE_LUCK = 0.25


def render(view: RollsView) -> Markup:
    note = tag("small", text.LUCK_MEANS) if view.rolls else None
    return join(tag("h2", view.heading), rows(map(_row, view.rolls)), note)


def _row(row: RollRow) -> Markup:
    is_usual = abs(row.luck) < NOTABLE_LUCK
    return sending(
        ChooseRoll(row.faces),
        "",
        tag("span.pair", map(small_die, row.faces), tag("span.unseen", str(Roll(row.faces)))),
        told(unbroken(row.play), row.figures),
        chip(signed(row.luck), "plain" if is_usual else "good" if row.luck > 0 else "bad"),
    )
