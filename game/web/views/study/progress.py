from math import sqrt

from game.app.address import link as address
from game.app.study.progress import PlayerView, ProgressView
from game.art.controls import card, chip, columns, empty, entry, link, page, rows, select, stack
from game.art.markup import Markup, tag
from game.text import study as text
from game.text.review import ERROR_RATE_MEANS, rate
from game.web.views.buttons import button
from game.web.views.study import performance


def render(view: ProgressView) -> Markup:
    content: list[Markup | None] = []
    if view.is_loading or view.grading:
        label = text.grading(*view.grading) if view.grading else text.LOADING
        done, total = view.grading or (None, None)
        bar = tag("progress", value=done, max=total, aria_label=label)
        content.append(card("", tag("p", label), bar))
    elif not view.player:
        play = link(text.PLAY_A_GAME, address(page="new", game="acey-deucey"), "primary")
        content.append(empty("chart", text.NOTHING_GRADED, tag("p", text.HOW_TO_BE_GRADED), play))
    if len(view.names) > 1:
        names = {name: name for name in view.names}
        content.append(card("", select(text.PLAYER, "player", names, view.name)))
    content += [view.player and _player(view.player), view.more and button(view.more)]
    return page(text.PROGRESS, content, back=address(page="history"))


def _player(view: PlayerView) -> Markup:
    games = (entry(one.title, one.detail, one.address, after=chip(one.level)) for one in view.games)
    chart = (_chart(view), tag("small", text.CHART_MEANS)) if view.rates else None
    return columns(
        stack(
            card("", performance.render(view.recent), tag("small", ERROR_RATE_MEANS)),
            card(text.TREND, tag("p", view.trend), chart, symbol="chart"),
        ),
        card(
            text.LATEST_GAMES,
            rows(games),
            link(text.RETRY_MISTAKES, address(page="mistakes"), symbol="puzzle"),
            symbol="history",
        ),
    )


def _chart(view: PlayerView) -> Markup:
    """A square-root scale keeps the better levels apart."""
    rates = view.rates
    worst = 1.15 * max(*rates, *(rate for _, rate in view.levels))

    def down(rate: float) -> float:
        return 100 * sqrt(rate / worst)

    spots = [(100 * (n + 0.5) / len(rates), down(one)) for n, one in enumerate(rates)]
    line = tag("polyline", points=" ".join(f"{x:.1f},{y:.1f}" for x, y in spots))
    return tag(
        "div.trend",
        (tag("small", name, style=f"top:{down(one):.1f}%") for name, one in view.levels),
        tag(
            "div",
            tag("svg", line, viewBox="0 0 100 100", preserveAspectRatio="none"),
            (tag("i", style=f"left:{x:.1f}%;top:{y:.1f}%") for x, y in spots),
        ),
        role="img",
        aria_label=text.rates_charted(rate(rates[0]), rate(rates[-1]), len(rates)),
    )
