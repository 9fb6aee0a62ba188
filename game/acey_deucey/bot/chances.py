"""What a position is worth to one side."""

from typing import NamedTuple

WIN_WORTH = 2  # In points, on top of those won: a lost cause is still fought for.


class Chances(NamedTuple):
    """The chance of winning, from 0 to 1, and the points expected."""

    wins: float
    points: float

    def reversed(self) -> "Chances":
        """The other side's chances."""
        return Chances(1 - self.wins, -self.points)

    @property
    def worth(self) -> float:
        """The one figure, in points, by which plays are ranked."""
        return self.points + WIN_WORTH * (self.wins - 0.5)
