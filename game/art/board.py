"""The Acey-Deucey board: where everything lies at a given size, and its picture.

It is laid out *along* the rows of points and *across* them, then turned upright on a tall
screen. Side 0 is the near side, whose home is at the bottom right.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from math import copysign, dist

from game.acey_deucey.moves import Move
from game.acey_deucey.position import (
    BAR,
    OFF,
    POINTS,
    WAIT,
    Position,
    counts,
    every_count,
    facing,
)
from game.art.markup import Markup, join, tag
from game.art.materials import felt, materials, rectangle, wood
from game.art.pieces import IVORY, SIDES
from game.art.shapes import Arrow, Box, Spot, Sprite
from game.text.acey_deucey import controls as text

SMALLEST_TARGET = 24
UNCOUNTED = 5  # Taller stacks show their number.

Keyed = tuple[tuple[int, ...], Sprite]


class Board:
    def __init__(
        self,
        width: float,
        height: float,
        home_left: bool = False,
        upright: bool | None = None,
        text_scale: float = 1,
    ) -> None:
        self.width, self.height, self.home_left = width, height, home_left
        self.upright = height > width if upright is None else upright
        along, across = (height, width) if self.upright else (width, height)
        self.along = min(along, across * 1.95)
        self.across = min(across, along * 1.1)
        self.margins = (along - self.along) / 2, (across - self.across) / 2

        # On a small board the woodwork gives way, so that each point stays large enough to tap.
        spare = max(self.along - 13 * SMALLEST_TARGET, 8)
        unit = self.along / 14.7
        trim = min(1, spare / (1.7 * unit))
        self.rim, self.bar = 0.27 * unit * trim, 0.8 * unit * trim
        self.point = (self.along - 3 * self.rim - self.bar) / 13
        self.number_size = min((max(min(unit * 0.17, 10), 5) + 5) * text_scale, self.point * 0.75)
        self.edge = max(self.number_size * (1.5 if self.upright else 1.25), min(unit * 0.42, 24))
        inner = self.across - 2 * self.edge
        self.band = max(inner * 0.15, 30)
        self.row = (inner - self.band) / 2
        self.checker = min(self.point * 0.95, self.row / 3.6)
        self._lettering = max(self.point * 0.22, 8)
        self._tray_label = self._lettering * (3.4 if self.upright else 1.8)  # The room it takes.
        self.die = min(self.point * 1.15, self.band * 0.84)
        self._stack = cache(self._make_stack)  # A move changes two or three of them.

    def spot(self, along: float, across: float) -> Spot:
        if self.home_left and self.upright:
            across = self.across - across
        elif self.home_left:
            along = self.along - along
        along, across = along + self.margins[0], across + self.margins[1]
        return (across, along) if self.upright else (along, across)

    def _box(self, along: float, across: float, length: float, breadth: float) -> Box:
        (x, y), (x2, y2) = self.spot(along, across), self.spot(along + length, across + breadth)
        return Box(min(x, x2), min(y, y2), abs(x2 - x), abs(y2 - y))

    def _lane(self, side: int, place: int) -> tuple[float, float, float]:
        """A place's centre line, where its stack starts, and how far and which way it runs."""
        if place in POINTS:
            point = facing(place) if side else place
            column = 12 - point if point <= 12 else point - 13
            along = self.rim + (column + 0.5) * self.point + self.bar * (column >= 6)
            if point <= 12:
                return along, self.across - self.edge, -self.row
            return along, self.edge, self.row
        half, tray = self.across / 2, self.along - self.rim - self.point / 2
        length, way = half - self.edge, -1 if side else 1
        if place == WAIT:  # Beside the point where its checkers enter.
            return tray, half - way * length, way * length * 0.5
        if place == OFF:
            return tray, half + way * length * 0.03, way * length * 0.44
        return self._bar_line, half - way * self.checker * 0.1, -way * self.checker * 1.6

    @property
    def _bar_line(self) -> float:
        return self.rim + 6 * self.point + self.bar / 2

    def box(self, side: int, place: int) -> Box:
        """The whole area that answers to a tap on a place."""
        along, start, run = self._lane(side, place)
        if place == BAR and self.bar < SMALLEST_TARGET:
            return self._box(along - self.point, self.edge + self.row, 2 * self.point, self.band)
        if place == BAR:
            return self._box(along - self.bar / 2, self.edge, self.bar, self.across - 2 * self.edge)
        if place in POINTS:
            start, run = (0, run + self.edge) if run > 0 else (self.across, run - self.edge)
        return self._box(along - self.point / 2, start, self.point, run)

    def bar_stack(self) -> Box:
        """An area that takes in every checker standing on the bar."""
        along, length = self._bar_line, max(self.bar, self.checker, SMALLEST_TARGET)
        reach = max(self.checker * 1.75, self.band / 2)
        return self._box(along - length / 2, self.across / 2 - reach, length, 2 * reach)

    def number_spot(self, point: int) -> Spot:
        along, start, run = self._lane(0, point)
        return self.spot(along, start - self.edge / 2 * copysign(1, run))

    def stacked(self, side: int, place: int, index: int, count: int) -> Spot:
        """The centre of one checker in a stack, which closes up as it grows."""
        along, start, run = self._lane(side, place)
        depth = self.checker * (0.24 if place == OFF else 1)
        if place == WAIT:
            run -= copysign(self._tray_label, run)
        spaces = 14 if place in (OFF, WAIT) else max(count - 1, 1)
        step = min(depth, max(abs(run) - depth, 0) / spaces)
        return self.spot(along, start + (depth / 2 + index * step) * copysign(1, run))

    def top(self, side: int, place: int, count: int) -> Spot:
        """Where to point at a stack of some height."""
        if place == OFF:
            return self.box(side, OFF).middle
        return self.stacked(side, place, max(count, 1) - 1, count)

    def arrows(self, side: int, before: int, moves: Iterable[Move]) -> Iterator[Arrow]:
        """An arrow for each move, between the tops of the stacks as they stand at the time."""
        held = list(counts(before))
        for source, target, _ in moves:
            start = self.top(side, source, held[source])
            held[source] -= 1
            held[target] += 1
            end = self.top(side, target, held[target])
            if target == OFF:
                end = self._towards(self.box(side, OFF).middle, start, 0.55)
            yield Arrow(self._towards(start, end, 0.4), end, self.checker * 0.13)

    def _towards(self, spot: Spot, other: Spot, checkers: float) -> Spot:
        """Keeps an arrow's end clear of the count on a stack."""
        share = min(self.checker * checkers / (dist(spot, other) or 1), 0.3)
        return spot[0] + (other[0] - spot[0]) * share, spot[1] + (other[1] - spot[1]) * share

    def route(self, side: int) -> tuple[list[Arrow], list[Sprite]]:
        """The way round the board, with its two ends named."""
        legs = (((24, 2), (14, 2)), ((13, 3), (12, 3)), ((11, 2), (1, 2)))
        width, size = self.checker * 0.12, max(self.checker * 0.42, 10)
        arrows = [Arrow(self.top(side, *start), self.top(side, *end), width) for start, end in legs]
        words = []
        for word, point in ((text.ENTER, 21), (text.HOME, 3)):  # Between two points' tips.
            along, start, run = self._lane(side, point)
            between = (along + self._lane(side, point + 1)[0]) / 2
            words.append(Sprite("", *self.spot(between, start + run * 0.86), size, label=word))
        return arrows, words

    def die_spot(self, side: int, index: int, count: int) -> Spot:
        """Each side rolls on its own right."""
        middle = self._bar_line + (self.bar / 2 + 3.1 * self.point) * (-1 if side else 1)
        way = -1 if self.home_left and not self.upright else 1
        return self.spot(
            middle + way * (index - (count - 1) / 2) * self.die * 1.14, self.across / 2
        )

    def checkers(self, sides: Position, near: int = 0) -> Iterator[Keyed]:
        """Every checker, keyed by seat, place and height. `near` is the seat at the near side."""
        for seat in (0, 1):
            for place, count in enumerate(every_count(sides[seat])):
                if count:
                    yield from self._stack(seat, seat ^ near, place, count)

    def _make_stack(self, seat: int, side: int, place: int, count: int) -> list[Keyed]:
        colour, stack = SIDES[seat], list[Keyed]()
        for index in range(count):
            art, label, angle = colour, "", 0.0
            if place == OFF:
                art, angle = f"{colour}-slab", 1.5708 * self.upright
            elif index == count - 1 and count > (UNCOUNTED if place in POINTS else 1):
                art, label = f"{colour}-blank", str(count)
            spot = self.stacked(side, place, index, count)
            stack.append(((seat, place, index), Sprite(art, *spot, self.checker, angle, 1, label)))
        if place == OFF:
            spot, size = self.box(side, OFF).middle, max(self.checker * 0.62, 18)
            stack.append(((seat,), Sprite("badge", *spot, size, label=str(count))))
        return stack

    def picture(self, theme: str) -> Markup:
        inner, half = self.across - 2 * self.edge, 6 * self.point
        halves = (
            felt(self._box(start, self.edge, half, inner), 3, *map(self._triangle, points))
            for start, points in (
                (self.rim, range(7, 19)),
                (self.rim + half + self.bar, [*range(1, 7), *range(19, 25)]),
            )
        )
        hinges = (
            self._box(self._bar_line - self.bar * 0.2, self.across * at, self.bar * 0.4, inner / 14)
            for at in (0.17, 0.83 - inner / 14 / self.across)
        )
        return join(
            materials(theme, self.upright),
            wood(self._box(0, 0, self.along, self.across), min(self.rim * 1.2, 14)),
            rectangle(self._box(self._bar_line - 0.5, 0, 1, self.across), 0, "#000", opacity=0.45),
            (rectangle(hinge, 2, "url(#brass)") for hinge in hinges),
            halves,
            (self._tray(side, place) for side in (0, 1) for place in (WAIT, OFF)),
        )

    def _triangle(self, point: int) -> Markup:
        along, start, run = self._lane(0, point)
        half = self.point * 0.47
        corners = (along - half, start), (along + half, start), (along, start + run * 0.98)
        outline = " ".join("{:.1f},{:.1f}".format(*self.spot(*corner)) for corner in corners)
        return tag("polygon", points=outline, fill="#a83d31" if point % 2 else "#d3bd8a")

    def _tray(self, side: int, place: int) -> Markup:
        box = self.box(side, place)
        (x, y), size = box.middle, self._lettering
        if place == WAIT:
            along, start, run = self._lane(side, place)
            x, y = self.spot(along, start + run - copysign(self._tray_label / 2, run))
        style = f"font:700 {size:.1f}px sans-serif;text-anchor:middle;fill:{IVORY};opacity:.7"
        return join(
            rectangle(box, 5, "#140a03", opacity=0.6, stroke="#d9b45f", stroke_opacity=0.5),
            tag("text", text.TRAYS[place], x=x, y=y + size / 3, style=style),
        )
