"""A game replayed step by step, with the coach's review of it if it is Acey-Deucey."""

from typing import Any

from game.acey_deucey import Table
from game.acey_deucey.bot.coach import caveat
from game.acey_deucey.bot.review import Review, review
from game.art.charts import chances_graph
from game.art.markup import Markup, join, tag
from game.core.session import Session
from game.core.words import sentence, whose
from game.web import commands, dom, networks
from game.web.aces_view import AcesView
from game.web.board_view import BoardView, Marks
from game.web.screen import Screen, room


class Replay(Screen[Any]):
    def __init__(self, session: Session[Any]) -> None:
        is_board = isinstance(session.state, Table)
        super().__init__(BoardView(session) if is_board else AcesView(session))
        self.review: Review | None = None

    def open(self) -> None:
        dom.set_attribute("table", "data-mode", "replay")
        dom.fill(
            "badges", (tag("span", label) for label in ("replay", *self.session.heading.labels))
        )
        dom.reveal("return", bool(room.address.game))
        dom.set_attribute("slider", "max", str(len(self.session.history)))
        if isinstance(self.view, BoardView) and len(self.session.history) > 3:
            dom.offer(
                "panel",
                tag("p", "Reviewing… ", tag("progress", id="reviewing", aria_label="Reviewing")),
            )
            self.job("review", self._review())
        self.fit()
        self.go_to(self.view.at)

    def go_to(self, at: int, marks: Marks = Marks()) -> None:
        at = max(0, min(at, len(self.session.history)))
        events = self.session.history[at - 1].events if at == self.view.at + 1 else ()
        if isinstance(self.view, BoardView):
            self.view.marks = marks
        self.view.show(at, events)
        if not events:
            self.view.announce(f"Step {at}. {self.view.recap()}")
        dom.element("slider").value = at
        dom.enable("branch", not self.view.state.outcome)
        if self.review:
            dom.set_attribute("panel", "style", f"--at:{at / len(self.session.history):.2%}")

    def do_step(self, by: str) -> None:
        self.go_to(self.view.at + int(by))

    def do_slide(self) -> None:
        self.go_to(int(dom.element("slider").value))

    def on_arrow(self, step: int, event: Any) -> None:
        event.preventDefault()
        self.do_step(str(step))

    def do_mistake(self, number: str) -> None:
        assert self.review
        moment, mistake = self.review.mistakes[int(number)]
        self.go_to(moment.at, Marks(advice=mistake.better.turn.moves))
        dom.fill("prompt", f"Better: {mistake.better.turn}")
        self.view.remark(sentence(mistake.better.reason))

    async def _review(self) -> None:
        bar = dom.element("panel").querySelector("progress")
        await networks.ready_for(self.session.state.rules)
        self.review = await commands.in_slices(
            review(self.session, lambda done: setattr(bar, "value", done))
        )
        dom.offer("panel", self._report(self.review))
        self.go_to(self.view.at)

    def _report(self, found: Review) -> Markup:
        assert isinstance(self.view, BoardView)
        names, near, history = self.view.names, self.view.near, self.session.history
        curve = [(m.at / len(history), 1 - m.wins if near else m.wins) for m in found.moments]
        if outcome := self.session.state.outcome:
            curve.append((1, float(outcome.winner == near)))
        luck = -found.luck if near else found.luck
        skill = found.given_away(1 - near) - found.given_away(near)
        told = f"Luck of the dice: {luck:+.1f} points. Edge in skill: {skill:+.1f}."
        rows = (
            tag(
                "li",
                dom.button(
                    ".advice",
                    tag(
                        "b",
                        f"−{mistake.cost:.1f} · {names[moment.seat]}, ",
                        str(history[moment.at - 1].action),
                    ),
                    tag("small", f"Better: {mistake.better.turn}"),
                    do=f"mistake {n}",
                ),
            )
            for n, (moment, mistake) in enumerate(found.mistakes)
        )
        return join(
            tag("h2", f"{whose(names[near])} chance of winning"),
            tag("div.graph", chances_graph(curve)),
            tag("p", told.replace("-", "−")),
            tag("h2", "Biggest mistakes" if found.mistakes else "No serious mistakes"),
            tag("ol", rows),
            tag("small", caveat(self.session.state.rules)),
        )
