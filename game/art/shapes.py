"""Rectangles, and the pieces that stand on a table."""

from math import atan2, ceil, cos, sin
from typing import NamedTuple

Spot = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> Spot:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def distance(self, x: float, y: float) -> float:
        across = max(self.x - x, x - self.x - self.width, 0)
        return max(across, self.y - y, y - self.y - self.height)

    def grid(self, count: int, largest: float, tall: float = 1) -> tuple[list[Spot], float]:
        """Centres for some squares, in centred rows, and the largest spacing that fits them."""

        def spacing(columns: int) -> float:
            return min(self.width / columns, self.height / ceil(count / columns) / tall, largest)

        if not count:
            return [], largest
        columns = max(range(count, 0, -1), key=spacing)
        step, rows, (x, y) = spacing(columns), ceil(count / columns), self.middle
        columns = ceil(count / rows)
        spots = []
        for n in range(count):
            row, column = divmod(n, columns)
            in_row = min(columns, count - row * columns)
            across, down = column - (in_row - 1) / 2, row - (rows - 1) / 2
            spots.append((x + across * step, y + down * step * tall))
        return spots, step


class Sprite(NamedTuple):
    """A piece from `pieces.PIECES`, or none, centred on a spot, with a label written over it."""

    art: str
    x: float
    y: float
    size: float
    angle: float = 0
    alpha: float = 1
    label: str = ""


class Arrow(NamedTuple):
    start: Spot
    end: Spot
    width: float
    colour: str = "#ffd24d"

    @property
    def path(self) -> str:
        """A gentle curve and its head, as SVG path data."""
        (x, y), (x2, y2) = self.start, self.end
        bend = (x + x2) / 2 + (y2 - y) * 0.14, (y + y2) / 2 - (x2 - x) * 0.14
        heading, barb = atan2(y2 - bend[1], x2 - bend[0]), self.width * 2.4 + 3
        left, right = (
            f"{x2 - barb * cos(heading + turn)} {y2 - barb * sin(heading + turn)}"
            for turn in (0.5, -0.5)
        )
        return f"M{x} {y}Q{bend[0]} {bend[1]} {x2} {y2}M{left}L{x2} {y2}L{right}"

    @property
    def strokes(self) -> list[tuple[float, str]]:
        """A dark edge first, so that it shows on any ground."""
        return [(self.width + 2.5, "#10161ecc"), (self.width, self.colour)]
