"""The Aces table: where the seats, the centre and the thrown dice lie, and its picture."""

from collections.abc import Iterator, Sequence
from math import ceil, cos, sin, sqrt
from typing import NamedTuple

from game.art.markup import Markup, join, tag
from game.art.materials import felt, materials, rectangle, wood
from game.art.shapes import Box, Sprite

GOLDEN_ANGLE = 2.39996
AT_REST = 0  # The face of a die that shows no roll.
PHONE = 380  # Sizes are set for a felt this many pixels across, and grow with it.


class Seating(NamedTuple):
    """How many sit along the bottom, down each side, and along the top."""

    bottom: int
    side: int
    top: int


class Ring:
    """Seat 0 is at the bottom, and the others follow clockwise."""

    def __init__(self, width: float, height: float, seats: int, text_scale: float = 1) -> None:
        self.width, self.height = width, height
        self.scale = max(min(width, height) / PHONE, 1)
        self.rim = max(min(width, height) * 0.022, 5)
        self.cloth = Box(0, 0, width, height).inset(self.rim)
        self._inside = self.cloth.inset(self.rim * 0.3)
        seatings = (
            Seating(bottom, side, top)
            for bottom in (1, 3, 4, 5)
            for side in range(5)
            if bottom <= (top := seats - bottom - 2 * side) <= min(bottom + 2, 5)
            and (side or seats == 3)
        )
        seating = max(seatings, key=self._merit)
        self.seats = self._place(seating)
        _, _, wide, tall = self.seats[0]
        wide *= min(text_scale, 1.3)  # Larger text takes room from the dice, where there is any.
        self.plate = max(min(tall * 0.27, wide * 0.22), 16)  # The height of a seat's name.
        self.line = max(min(tall * 0.17, wide * 0.15), 12)  # And of each line beneath its dice.
        dish, throw = self._middle(seating)
        self.dish, self.radius = dish.middle, min(dish.width, dish.height) * 0.45
        title = max(min(throw.height * 0.17, throw.width * 0.14, 30 * self.scale), 14)
        self.title = throw._replace(height=title)  # Says whose roll it is.
        self.throw = throw._replace(y=throw.y + title, height=throw.height - title)

    def _seat_size(self, seating: Seating) -> tuple[float, float]:
        _, _, width, height = self._inside
        wide = min(
            width / max(seating.top, 3.7 if seating.side else 2),
            (132 if seating.side else 180) * self.scale,
        )
        tall = min(height / (seating.side + 2), height * 0.25, wide * 1.15, 118 * self.scale)
        return wide, tall

    def _middle(self, seating: Seating) -> tuple[Box, Box]:
        """Room for the dish and for the throw."""
        wide, tall = self._seat_size(seating)
        x, y, width, height = self._inside
        inset = wide * bool(seating.side)
        x, y, width, height = Box(x + inset, y + tall, width - 2 * inset, height - 2 * tall).inset(
            3
        )
        if width > height * 1.35:
            dish = min(height, width * 0.28)
            return Box(x, y, dish, height), Box(x + dish, y, width - dish, height)
        dish = height * 0.36
        return Box(x, y, width, dish), Box(x, y + dish, width, height - dish)

    def _merit(self, seating: Seating) -> float:
        """Large seats and a large roll."""
        wide, tall = self._seat_size(seating)
        _, die = self._middle(seating)[1].grid(5, 90 * self.scale, tall=1.5)
        return min(wide / 1.3, tall) + 0.1 * wide + 0.8 * die - 2 * (seating.top - seating.bottom)

    def _place(self, seating: Seating) -> list[Box]:
        bottom, side, top = seating
        wide, tall = self._seat_size(seating)
        x, y, width, height = self._inside

        def row(count: int, at: float) -> list[Box]:
            spread = width / count if count < 3 else (width - wide) / (count - 1)
            lefts = (x + (width - wide) / 2 + (n - (count - 1) / 2) * spread for n in range(count))
            return [Box(left, at, wide, tall) for left in lefts]

        def column(at: float) -> list[Box]:
            tops = (y + (n + 1) * (height - tall) / (side + 1) for n in range(side))
            return [Box(at, edge, wide, tall) for edge in tops]

        near = row(bottom, y + height - tall)[::-1]
        boxes = [*near, *column(x)[::-1], *row(top, y), *column(x + width - wide)]
        first = (bottom - 1) // 2
        return [box.inset(2 * self.scale) for box in boxes[first:] + boxes[:first]]

    def lines(self, wanted: int) -> int:
        """How many lines a seat can show beneath its dice."""
        return max(min(wanted, int((self.seats[0].height - self.plate - 13) / self.line)), 0)

    def hand(self, seat: int, faces: Sequence[int], lines: int = 1) -> list[Sprite]:
        x, y, width, height = self.seats[seat]
        tray = Box(x, y + self.plate, width, height - self.plate - self.line * self.lines(lines))
        spots, step = tray.inset(min(tray.height * 0.06, 6)).grid(len(faces), 31 * self.scale)
        return [
            Sprite("cube" if face == AT_REST else f"light-{face}", *at, step * 0.88)
            for face, at in zip(faces, spots, strict=True)
        ]

    def thrown(self, faces: Sequence[int]) -> list[Sprite]:
        """Each has room beneath it for a word."""
        largest = (170 if len(faces) == 1 else 108) * self.scale
        spots, step = self.throw.grid(len(faces), largest, tall=1.22)
        return [
            Sprite(f"light-{face}", x, y - step * 0.14, step * 0.82)
            for face, (x, y) in zip(faces, spots, strict=True)
        ]

    def centre(self, count: int) -> Iterator[Sprite]:
        """The aces in the dish, spiralling outwards."""
        # They shrink in steps as the dish fills.
        capacity = 15 * ceil(count / 15) if count > 6 else 6
        size = self.radius * 1.25 / sqrt(capacity)
        for n in range(count):
            reach = (self.radius * 0.92 - size * 0.6) * sqrt((n + 0.5) / capacity)
            turn = n * GOLDEN_ANGLE
            x, y = self.dish[0] + reach * cos(turn), self.dish[1] + reach * sin(turn)
            yield Sprite("light-1", x, y, size, turn % 1.57)

    def picture(self, theme: str) -> Markup:
        (x, y), radius, corner = self.dish, self.radius, self.rim * 2.4
        return join(
            materials(theme, False),
            wood(Box(0, 0, self.width, self.height), corner),
            felt(self.cloth, corner - self.rim * 0.8),
            (rectangle(box, self.plate * 0.35, "#000", opacity=0.28) for box in self.seats),
            tag("circle", cx=x, cy=y + 3, r=radius * 1.07, opacity=0.3),
            tag("circle", cx=x, cy=y, r=radius * 1.05, fill="url(#brass)"),
            tag("circle", cx=x, cy=y, r=radius * 0.97, fill="#6d1f1b", stroke="#3b0f0c"),
            tag("circle", cx=x, cy=y, r=radius * 0.97, fill="url(#nap)"),
            tag("circle", cx=x, cy=y, r=radius * 0.84, fill="none", stroke="#d9b45f", opacity=0.4),
            tag("circle", cx=x, cy=y, r=radius * 0.16, fill="#d9b45f", opacity=0.4),
        )
