"""The Aces table: where the seats, the centre and the thrown dice lie, and its picture."""

from collections.abc import Iterator, Sequence
from math import ceil, cos, sin, sqrt

from game.art.markup import Markup, join, tag
from game.art.materials import felt, materials, rectangle, wood
from game.art.shapes import Box, Sprite

GOLDEN_ANGLE = 2.39996


class Ring:
    """Seat 0 is at the bottom, and the others follow clockwise."""

    def __init__(self, width: float, height: float, seats: int) -> None:
        self.width, self.height = width, height
        self.rim = max(min(width, height) * 0.028, 5)
        self.cloth = Box(0, 0, width, height).inset(self.rim)
        self.room = self.cloth.inset(self.rim * 0.6)
        sidings = [
            (bottom, side, top)
            for bottom in (1, 3, 5)
            for side in range(5)
            if 1 <= (top := seats - bottom - 2 * side) <= 5
        ]
        bottom, side, top = max(sidings, key=self._merit)
        wide, tall = self._seat_size(bottom, side, top)
        x, y, full_width, full_height = self.room
        between = full_height - 2 * tall

        def row(count: int, at: float) -> list[Box]:
            step = full_width / count
            return [Box(x + (n + 0.5) * step - wide / 2, at, wide, tall) for n in range(count)]

        def column(at: float) -> list[Box]:
            tops = (y + tall / 2 + (n + 0.5) * between / side for n in range(side))
            return [Box(at, top, wide, tall) for top in tops]

        near = row(bottom, y + full_height - tall)[::-1]
        boxes = [*near, *column(x)[::-1], *row(top, y), *column(x + full_width - wide)]
        self.seats = [box.inset(2) for box in boxes[bottom // 2 :] + boxes[: bottom // 2]]
        self.plate = max(min(tall * 0.3, wide * 0.22, 34), 18)

        inset = wide * bool(side)
        middle = Box(x + inset, y + tall, full_width - 2 * inset, between).inset(3)
        if middle.width > middle.height * 1.9:
            dish = Box(middle.x, middle.y, min(middle.height, middle.width * 0.34), middle.height)
            self.throw = Box(dish.x + dish.width, dish.y, middle.width - dish.width, dish.height)
        else:
            dish = middle._replace(height=middle.height * 0.56)
            self.throw = Box(dish.x, dish.y + dish.height, dish.width, middle.height - dish.height)
        self.dish, self.radius = dish.middle, min(dish.width, dish.height, 250) * 0.45

    def _seat_size(self, bottom: int, side: int, top: int) -> tuple[float, float]:
        _, _, width, height = self.room
        wide = min(width / max(bottom, top, 2), width * 0.28 if side else width, 280)
        return wide, min(height / (side + 2), height * 0.26, wide * 1.05, 140)

    def _merit(self, siding: tuple[int, int, int]) -> float:
        wide, tall = self._seat_size(*siding)
        bottom, side, top = siding
        return min(wide / 1.6, tall) + 0.1 * wide - 2 * abs(top - bottom) + 3 * bool(side)

    def hand(self, seat: int, faces: Sequence[int]) -> list[Sprite]:
        x, y, width, height = self.seats[seat]
        note = (
            12 if height > 80 else 4
        )  # Room for the label on its lower edge, if it can be spared.
        tray = Box(x + 3, y + self.plate + 1, width - 6, height - self.plate - note)
        spots, step = tray.grid(len(faces), 52)
        return [Sprite(f"light-{f}", *at, step * 0.88) for f, at in zip(faces, spots, strict=True)]

    def thrown(self, faces: Sequence[int]) -> list[Sprite]:
        """Each has room beneath it for a word."""
        spots, step = self.throw.grid(len(faces), 84, tall=1.3)
        return [
            Sprite(f"light-{face}", x, y - step * 0.14, step * 0.8)
            for face, (x, y) in zip(faces, spots, strict=True)
        ]

    def centre(self, count: int) -> Iterator[Sprite]:
        """The aces in the dish, spiralling outwards."""
        room = 15 * ceil(max(count, 1) / 15)  # They shrink in steps as the dish fills.
        size = self.radius * 1.25 / sqrt(room)
        for n in range(count):
            reach = (self.radius * 0.92 - size * 0.6) * sqrt((n + 0.5) / room)
            turn = n * GOLDEN_ANGLE
            x, y = self.dish[0] + reach * cos(turn), self.dish[1] + reach * sin(turn)
            yield Sprite("light-1", x, y, size, turn % 1.57)

    def picture(self, theme: str) -> Markup:
        (x, y), radius, corner = self.dish, self.radius, self.rim * 2.4
        size = max(radius * 0.17, 8)
        style = f"font:700 {size:.1f}px Georgia,serif;letter-spacing:.12em;text-anchor:middle"
        return join(
            materials(theme, False),
            wood(Box(0, 0, self.width, self.height), corner),
            felt(self.cloth, corner - self.rim * 0.8),
            (rectangle(box, 10, "#000", opacity=0.2) for box in self.seats),
            tag("circle", cx=x, cy=y + 3, r=radius * 1.07, opacity=0.3),
            tag("circle", cx=x, cy=y, r=radius * 1.05, fill="url(#brass)"),
            tag("circle", cx=x, cy=y, r=radius * 0.97, fill="#6d1f1b", stroke="#3b0f0c"),
            tag("circle", cx=x, cy=y, r=radius * 0.97, fill="url(#nap)"),
            tag("circle", cx=x, cy=y, r=radius * 0.84, fill="none", stroke="#d9b45f", opacity=0.4),
            tag(
                "text", "CENTRE", x=x, y=y + radius * 0.62, style=style, fill="#e2bd63", opacity=0.7
            ),
        )
