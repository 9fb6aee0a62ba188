"""The board's places as things to tap, drop on and tab to."""

from functools import lru_cache

from game.acey_deucey.position import BAR, OFF, POINTS, every_count, facing
from game.app.acey_deucey.board import BoardView, TapPlace
from game.art.board import Board
from game.art.shapes import Box, Spot
from game.text.acey_deucey import controls as text
from game.web.views.scene import Hotspot

ROUTE = range(BAR, OFF - 1, -1)


class Places:
    def __init__(self, board: Board) -> None:
        self._slack = board.point * 0.3
        self._boxes = [{place: board.box(side, place) for place in ROUTE} for side in (0, 1)]
        self._bar_stack = board.bar_stack()

    def _boxes_for(self, view: BoardView) -> dict[int, Box]:
        """Checkers overhang a narrow bar, and all of them must answer to a finger."""
        side, on_bar = view.viewer ^ view.near, every_count(view.table.sides[view.viewer])[BAR]
        return self._boxes[side] | {BAR: self._bar_stack} if on_bar else self._boxes[side]

    def hotspots(self, view: BoardView) -> tuple[list[Hotspot], str]:
        """Tab stops at the places that can be used, and a keyboard is led to the rearmost."""
        if not view.takes_taps:
            return [], ""
        sides, viewer = view.table.sides, view.viewer
        mine, theirs = every_count(sides[viewer]), every_count(sides[1 - viewer])
        offers = dict.fromkeys(view.ready, text.CAN_MOVE)
        offers |= {move.target: text.offer(move) for move in view.targets}
        if not offers and view.cursor is not None:
            offers = {view.cursor: ""}
        lead = f"place-{max(offers)}" if offers else ""
        if view.chosen is not None:
            offers[view.chosen] = text.SELECTED
        stops = offers or {BAR: ""}
        return [
            _hotspot(
                place,
                box,
                mine[place],
                theirs[facing(place)] if place in POINTS else 0,
                stops.get(place),
            )
            for place, box in self._boxes_for(view).items()
        ], lead

    def at(self, view: BoardView, spot: Spot) -> int | None:
        """The place at a spot. A near miss of a target counts as a hit."""
        boxes, targets = self._boxes_for(view), [move.target for move in view.targets]
        for places, slack in ((targets, 0), (targets, self._slack), (ROUTE, 0)):
            for place in sorted(places, key=lambda n: max(boxes[n].distance(*spot), 0))[:1]:
                if boxes[place].distance(*spot) <= slack:
                    return place
        return None


@lru_cache(maxsize=512)
def _hotspot(place: int, box: Box, own: int, other: int, offer: str | None) -> Hotspot:
    label = text.place(place, own, other, offer or "")
    return Hotspot(f"place-{place}", TapPlace(place), box, label, offer is not None)
