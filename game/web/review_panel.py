"""The coach's review of a game, as the replay shows it."""

from collections.abc import Sequence

from game.acey_deucey import Table
from game.acey_deucey.bot.coach import Mistake, caveat
from game.acey_deucey.bot.review import Moment, Review
from game.acey_deucey.recap import brief, made_of
from game.art.charts import chances_graph
from game.art.markup import Markup, join, tag
from game.core.session import Session
from game.core.words import whose
from game.web import dom


def waiting() -> Markup:
    return tag("p", "Reviewing the game… ", tag("progress", value=0, aria_label="Reviewing"))


def show_progress(done: float) -> None:
    bar = dom.element("panel").querySelector("progress")
    if done - bar.value >= 0.1:  # Each change costs a frame.
        bar.value = done


def graph(name: str, curve: Sequence[tuple[float, float]]) -> Markup:
    return join(
        tag("h2", f"{whose(name)} chance of winning"), tag("div.graph", chances_graph(curve))
    )


def findings(session: Session[Table], found: Review, seat: int) -> Markup:
    luck = -found.luck if seat else found.luck
    skill = found.given_away(1 - seat) - found.given_away(seat)
    told = f"Luck of the dice: {luck:+.1f} points. Edge in skill: {skill:+.1f}."
    return join(
        tag("p", told.replace("-", "−")),
        tag("h2", "Biggest mistakes" if found.mistakes else "No serious mistakes"),
        tag("ol", (_row(session, n, *pair) for n, pair in enumerate(found.mistakes))),
        tag("small", caveat(session.state.rules)),
    )


def _row(session: Session[Table], number: int, moment: Moment, mistake: Mistake) -> Markup:
    name, roll = session.names[moment.seat], session.history[moment.at - 1].action
    heading = tag("b", f"−{mistake.cost:.1f} · {name}, {roll}")
    played = tag("small", f"Played: {brief(made_of(session, moment.at))}")
    better = tag("small", f"Better: {brief(mistake.better.turn.actions)}")
    return tag("li", dom.button(".advice", heading, played, better, do=f"mistake {number}"))


def pick(number: str) -> None:
    for n, row in enumerate(dom.element("panel").querySelectorAll(".advice")):
        row.setAttribute("aria-pressed", str(n == int(number)).lower())
