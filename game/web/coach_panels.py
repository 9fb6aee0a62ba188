"""What the coach shows at the table."""

from collections.abc import Sequence

from game.acey_deucey import Table
from game.acey_deucey.bot.coach import Advice, Mistake, caveat, network_for
from game.acey_deucey.recap import brief, last_roll
from game.art.markup import Markup, join, tag
from game.core.words import sentence
from game.web import dom, networks
from game.web.board_view import BoardView


def _described(advice: Advice) -> Markup:
    return join(
        tag("b", brief(advice.turn.actions)),
        tag("span", advice.figures),
        tag("small", sentence(advice.reason)),
    )


def _heading(title: str, *tools: Markup) -> Markup:
    close = dom.button(".round", dom.icon("close"), do="close-advice", aria_label="Close advice")
    return tag("div.head", tag("h2", title), tools, close)


def _caveat(table: Table) -> Markup | None:
    return tag("small", text) if (text := caveat(table.rules)) else None


def hint_panel(table: Table, advice: Sequence[Advice], shown: int) -> Markup:
    rows = (
        tag(
            "li" if n == shown else "li.other",
            dom.button(
                ".advice",
                _described(one),
                do=f"show-advice {n}",
                aria_pressed=str(n == shown).lower(),
            ),
            dom.button(
                ".primary" * (n == shown),
                "Play",
                do=f"take-advice {n}",
                aria_label=f"Play {one.turn}",
            ),
        )
        for n, one in enumerate(advice)
    )
    onward = (shown + 1) % len(advice)
    more = dom.button(
        ".round.next", dom.icon("next"), do=f"show-advice {onward}", aria_label="Next play"
    )
    return join(
        _heading(f"Hint {shown + 1} of {len(advice)}", more), tag("ol", rows), _caveat(table)
    )


def tutor_panel(table: Table, mistake: Mistake) -> Markup:
    return join(
        _heading(f"That gives away {mistake.cost:.1f} points"),
        tag("p.advice", _described(mistake.better)),
        tag(
            "div.row",
            dom.button("", "Keep mine", do="keep-play"),
            dom.button(".primary", "Play this instead", do="take-advice 0"),
        ),
        _caveat(table),
    )


async def show_chances(view: BoardView) -> None:
    """The bar moves only between rolls, so it cannot be used to try plays out."""
    table = view.state
    if table.part and not table.outcome:
        table = view.session.state_at(last_roll(view.session) - 1)
    await networks.ready_for(table.rules)
    wins = network_for(table.rules).judge(table.position).wins if table.phase == "roll" else 0.5
    if table.outcome:
        wins = float(table.outcome.winner == table.seat)
    near = wins if table.seat == view.near else 1 - wins
    bar = tag(
        f"span.side-{view.near}", tag("i", style=f"width:{near:.1%}"), title=caveat(table.rules)
    )
    dom.fill("chance", tag("bdi", view.names[view.near]), f" {near:.0%}", bar)
