"""Picking a checker up and putting it down, by taps, keys or a drag."""

from collections.abc import Callable
from math import hypot
from typing import Any

from game.acey_deucey.choices import Route, routes
from game.acey_deucey.position import OFF, WAIT
from game.art.shapes import Spot
from game.core.errors import IllegalError
from game.core.words import listed
from game.web import dom, places
from game.web.board_view import BoardView, Marks
from game.web.screen import room

DRAG_AFTER = 9  # Pixels. A finger that slips less than this is still tapping.


class Hand:
    def __init__(self, view: BoardView, play: Callable[[Route], None]) -> None:
        self.view, self.play = view, play
        self.places = places.Places(view)
        self.reset(active=False)

    def reset(self, active: bool) -> None:
        self.active = active
        self.ready = (
            {option.move.source for option in self.view.state.options()} if active else set()
        )
        self.chosen: int | None = None
        self.targets: dict[int, list[Route]] = {}
        self.fork: list[Route] = []
        self._press: tuple[int, int, Spot] | None = None
        self._dragging = False
        self.view.marks = Marks(self.ready)

    def label_places(self) -> None:
        offers = {
            place: "bear off" if place == OFF else "hit here" if ways[0][-1].hit else "move here"
            for place, ways in self.targets.items()
        }
        self.places.update(() if self.targets else self.ready, self.chosen, offers)

    def _choose(self, source: int | None, held_at: Spot | None = None) -> None:
        if source != self.chosen:
            self.chosen = source
            self.targets = {} if source is None else routes(self.view.state, source)
            self.label_places()
        if self.fork:
            self.fork = []
            dom.offer("choices")
        start = min(source or 0, WAIT)
        distances = [(place, start - place) for place in self.targets]
        self.view.marks = Marks(() if source else self.ready, source, distances, held_at)
        self.view.draw()

    def _why_not(self, source: int, target: int | None) -> IllegalError:
        return self.view.state.refusal(source, target)

    def tap(self, place: int) -> None:
        if place in self.targets:
            self._put_down(place)
        elif place == self.chosen:
            self._choose(None)
        elif place in self.ready:
            self._choose(place)
            if len(self.targets) == 1:
                self._put_down(*self.targets)
            else:
                self.view.remark("Choose where it lands.")
                self.view.announce(f"It can go to {listed(n or 'off' for n in self.targets)}.")
                if room.by_keyboard:
                    places.focus(max(self.targets))
        elif self.chosen:
            raise self._why_not(self.chosen, place)
        else:
            raise self._why_not(place, None)

    def _put_down(self, target: int) -> None:
        ways = self.targets[target]
        if len(ways) == 1:
            self.play(ways[0])
            return
        self._choose(self.chosen)
        self.fork = ways
        self.view.remark("Two ways there. Which one?")
        dom.offer(
            "choices", (dom.button("", _via(way), do=f"route {n}") for n, way in enumerate(ways))
        )
        if room.by_keyboard:
            dom.focus("#choices button")

    def take_route(self, number: str) -> None:
        if self.fork:
            self.play(self.fork[int(number)])

    def on_pointer(self, event: Any) -> None:
        kind = event.type
        if not self._press and (kind != "pointerdown" or not self.ready or event.button):
            return
        felt = dom.element("felt")
        corner = felt.getBoundingClientRect()
        x, y = event.clientX - corner.left, event.clientY - corner.top
        if kind == "pointerdown":
            place = self.places.nearest(x, y, ())
            held = place and self.view.count(self.view.state.seat, place)
            self._press = (event.pointerId, place, (x, y)) if place and held else None
            self._dragging = False
            return
        assert self._press
        pointer, source, (from_x, from_y) = self._press
        if pointer != event.pointerId:
            return
        if kind == "pointermove":
            if not self._dragging and hypot(x - from_x, y - from_y) > DRAG_AFTER:
                if source not in self.ready:
                    self._press = None
                    raise self._why_not(source, None)
                self._dragging = True
                felt.setPointerCapture(pointer)  # The click that follows then misses the buttons.
            if self._dragging:
                self._choose(source, (x, y))
            return
        self._press = None
        if self._dragging:
            self._dragging = False
            self._drop(
                source, self.places.nearest(x, y, self.targets) if kind == "pointerup" else None
            )

    def _drop(self, source: int, target: int | None) -> None:
        if target is not None and target in self.targets:
            self._put_down(target)
            return
        self._choose(source if target == source else None)
        if target not in (None, source):
            raise self._why_not(source, target)


def _via(route: Route) -> str:
    stop = route[0]
    return f"Hit on {stop.target}" if stop.hit else f"Via {stop.target}, no hit there"
