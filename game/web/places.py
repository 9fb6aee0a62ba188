"""A real, labelled button over each place on the board, for pointers, keys and screen readers."""

from collections.abc import Collection, Mapping

from game.acey_deucey.position import BAR, OFF, POINTS, every_count, facing
from game.core.words import counted, whose
from game.web import dom
from game.web.board_view import BoardView

ROUTE = range(BAR, OFF - 1, -1)
_NAMES = ("Off", *(f"Point {point}" for point in POINTS), "Waiting", "Bar")


class Places:
    def __init__(self, view: BoardView) -> None:
        self.view = view
        self._placed_for: object = None
        self._labelled: dict[int, object] = {}
        dom.fill("places", (dom.button("", do=f"tap {n}", id=f"place-{n}") for n in ROUTE))
        dom.reveal("places", True)

    def update(
        self, ready: Collection[int], chosen: int | None, targets: Mapping[int, str]
    ) -> None:
        """Tab stops at the places that can be used; the arrow keys visit them all."""
        view, seat = self.view, self.view.numbered_for
        if self._placed_for is not view.board:
            self._placed_for = view.board
            for place in ROUTE:  # Where it lies for either side, so a change of turn is one write.
                boxes = (view.board.box(side, place)._asdict() for side in (0, 1))
                style = (
                    f"--{k}{n}:{v:.2f}px" for n, box in enumerate(boxes) for k, v in box.items()
                )
                dom.set_attribute(f"place-{place}", "style", ";".join(style))
        dom.set_attribute("places", "data-side", str(seat ^ view.near))
        mine, theirs = (every_count(view.state.sides[n]) for n in (seat, 1 - seat))
        for place in ROUTE:
            other = theirs[facing(place)] if place in POINTS else 0
            offer = targets.get(place) or ("can move" if place in ready else "")
            stop = bool(offer) or place == (chosen or (None if ready else BAR))
            facts = mine[place], other, "selected" if place == chosen else offer, stop, seat
            if self._labelled.get(place) != facts:
                self._labelled[place] = facts
                self._label(place, *facts)

    def _label(self, place: int, own: int, other: int, offer: str, stop: bool, seat: int) -> None:
        held = counted(own, "checker") if own else "empty"
        if other:
            held = f"{other} of {whose(self.view.names[1 - seat])}"
        label = ", ".join(filter(None, (_NAMES[place], held, offer)))
        dom.set_attribute(f"place-{place}", "aria-label", label)
        dom.set_attribute(f"place-{place}", "tabindex", "0" if stop else "-1")

    def nearest(self, x: float, y: float, among: Collection[int]) -> int | None:
        """The place at a spot. A near miss of one of `among` counts as a hit."""
        board, side = self.view.board, self.view.numbered_for ^ self.view.near
        for places, slack in ((among, 0), (among, board.point * 0.3), (ROUTE, 0)):
            gap, place = min(
                ((board.box(side, n).distance(x, y), n) for n in places), default=(99, 0)
            )
            if gap <= slack:
                return place
        return None


def focus(place: int) -> None:
    dom.focus(f"#place-{place % len(ROUTE)}")
