"""A game replayed step by step, with the coach's review of it if it is Acey-Deucey."""

from typing import Any

from game.acey_deucey import Table
from game.acey_deucey.bot.review import Review, fortunes, review
from game.acey_deucey.recap import brief
from game.core.session import Session
from game.core.words import sentence
from game.web import dom, networks, review_panel
from game.web.aces_view import AcesView
from game.web.board_view import BoardView, Marks
from game.web.commands import in_slices
from game.web.screen import Screen, room


class Replay(Screen[Any]):
    def __init__(self, session: Session[Any]) -> None:
        is_board = isinstance(session.state, Table)
        super().__init__(BoardView(session) if is_board else AcesView(session))
        self.review: Review | None = None

    def open(self) -> None:
        dom.set_attribute("table", "data-mode", "replay")
        self.view.show_badges("replay", *self.session.heading.labels)
        dom.reveal("return", bool(room.address.game))
        dom.set_attribute("slider", "max", str(len(self.session.history)))
        if isinstance(self.view, BoardView) and len(self.session.history) > 3:
            self.job("review", self._review(self.view.near))
        self.fit()
        self.go_to(self.view.at)

    def go_to(self, at: int, marks: Marks = Marks()) -> None:
        at = max(0, min(at, len(self.session.history)))
        events = self.session.events_at(at) if at == self.view.at + 1 else ()
        if isinstance(self.view, BoardView):
            self.view.marks = marks
        self.view.show(at, events)
        if not events:
            self.view.announce(f"Step {at}. {self.view.recap()}")
        dom.element("slider").value = at
        dom.enable("branch", not self.view.state.outcome)
        dom.set_attribute("panel", "style", f"--at:{at / (len(self.session.history) or 1):.2%}")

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
        review_panel.pick(number)
        dom.fill("prompt", f"Better: {brief(mistake.better.turn.actions)}")
        self.view.remark(sentence(mistake.better.reason))

    async def _review(self, near: int) -> None:
        """The graph takes a tenth of the time, so it does not wait for the rest."""
        session = self.session
        dom.offer("panel", review_panel.waiting())
        await networks.ready_for(session.state.rules)
        graph = review_panel.graph(session.names[near], await in_slices(fortunes(session, near)))
        dom.offer("panel", graph, review_panel.waiting())
        self.review = await in_slices(review(session, review_panel.show_progress))
        dom.offer("panel", graph, review_panel.findings(session, self.review, near))
