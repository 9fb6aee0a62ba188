from functools import lru_cache

from game.app.study.all_plays import PlayRow, PlaysView, RolloutView
from game.art.controls import chip, progress, told
from game.art.markup import Markup, join, tag
from game.text import study as text
from game.text.rollout import ROLLING_OUT
from game.web.views.buttons import button, sending
from game.web.views.study import plays


def render(view: PlaysView) -> Markup:
    return join(
        view.rollout and _rollout(view.rollout),
        tag("ul.rows.ranked", map(_row, view.rows), id="ranked"),
        tag("small", view.extent),
        view.more and button(view.more),
    )


@lru_cache(maxsize=128)
def _row(row: PlayRow) -> Markup:
    play = sending(
        row.intent,
        "",
        told(plays.unbroken(row.notation), row.figures),
        chip(text.YOUR_PLAY, "brass") if row.is_own else None,
        tag(f"span.chip.{row.verdict}", row.cost),
        row.words and plays.render(row.words),
        aria_pressed=str(bool(row.words)).lower(),
    )
    label = text.include(row.notation)
    box = tag("input", type="checkbox", name=row.name, checked=row.is_ticked, aria_label=label)
    heading = row.heading and tag("li.depth", tag("h2", row.heading), tag("small", text.ROLL_OUT))
    return join(heading, tag("li", play, tag("label", box), id=row.name))


def _rollout(view: RolloutView) -> Markup:
    results = (
        tag("li", tag("b", play), tag("span", figures), tag("small", comparison))
        for play, figures, comparison in view.results
    )
    return tag(
        "section.rollout",
        tag("h2", text.ROLLOUT, aria_current="true"),
        None if view.progress is None else progress(ROLLING_OUT, view.progress),
        tag("ol", results),
        tag("small", view.method),
    )
