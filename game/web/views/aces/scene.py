"""The Aces table as a scene: markup over a picture, with nothing for the canvas."""

from collections.abc import Iterator
from functools import lru_cache

from game.app.aces.scene import STILL, RingView, RollView
from game.art.markup import Markup, tag
from game.art.ring import AT_REST, Ring
from game.art.shapes import Spot
from game.web.views.aces import roll, seats
from game.web.views.aces.dice import pile
from game.web.views.scene import Cue, Drawing, Layout, Surroundings


class Scene:
    def __init__(self, layout: Layout, view: RingView) -> None:
        self._theme = layout.theme
        self._ring = Ring(layout.width, layout.height, len(view.seats), layout.text_scale)
        self._names = seats.plate_names(self._ring, view.names)
        self._heard = view.roll
        # A roll that landed before the table was laid out, or laid out anew, is not acted again.
        self._past = view.roll.number if view.roll and view.roll.has_landed else None
        self._arriving: dict[int | None, tuple[int, float]] = {}  # Dice and seconds, by receiver.

    def picture(self) -> Markup:
        return self._ring.picture(self._theme)

    def grip(self, view: RingView, spot: Spot) -> None:
        return None

    def release(self, view: RingView, spot: Spot | None) -> None:
        return None

    def draw(self, view: RingView, held_at: Spot | None) -> Drawing:
        before, self._heard = self._heard, view.roll
        if not (thrown := self._roll(view)):
            return Drawing()
        return Drawing(thrown=[roll.dice(self._ring, thrown)], sounds=list(_sounds(before, thrown)))

    def _roll(self, view: RingView) -> RollView | None:
        if view.roll and view.roll.number == self._past:
            return view.roll._replace(timing=STILL)
        self._past = None
        return view.roll

    def surroundings(self, view: RingView) -> Surroundings:
        return Surroundings(list(self._layer(view)))

    def _layer(self, view: RingView) -> Iterator[Markup]:
        """Always as many elements, each changing on its own, so no animation starts twice."""
        ring, thrown = self._ring, self._roll(view)
        if not thrown or thrown.has_landed:  # Until then, the last roll's piles need not change.
            travel = thrown.timing.travel if thrown else 0
            self._arriving = {p.to: (p.dice, travel) for p in thrown.passes} if thrown else {}
        arriving = self._arriving
        lines = seats.lines_wanted(view)
        for n, seat in enumerate(view.seats):
            percent = view.percents[n] if view.percents else None
            yield seats.seat(ring, n, seat, self._names[n], lines, view.pays, percent)
        for n, seat in enumerate(view.seats):
            held = 0 if thrown and thrown.seat == n and not thrown.has_landed else seat.dice
            yield _tray(ring, n, seat.hand or (AT_REST,) * held, lines, *arriving.get(n, ()))
        yield _centre(ring, view.centre, *arriving.get(None, ()))
        yield roll.labels(ring, view, thrown) if thrown else tag("div")


@lru_cache(maxsize=64)
def _tray(
    ring: Ring, seat: int, faces: tuple[int, ...], lines: int, arriving: int = 0, travel: float = 0
) -> Markup:
    return pile(ring.hand(seat, faces, lines), arriving, travel)


@lru_cache(maxsize=2)
def _centre(ring: Ring, count: int, arriving: int = 0, travel: float = 0) -> Markup:
    return pile(list(ring.centre(count)), arriving, travel)


def _sounds(before: RollView | None, now: RollView) -> Iterator[Cue]:
    is_new = not before or before.number != now.number
    if is_new:
        yield Cue("roll")
    if now.passes and (is_new or (before and not before.passes)):
        yield Cue("move", now.timing.travel)
