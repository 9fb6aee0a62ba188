"""How a game ended."""

from typing import NamedTuple


class Outcome(NamedTuple):
    """Who won or lost, for how many points, and why. A game may have only a winner or a loser."""

    winner: int | None
    loser: int | None
    points: int
    reason: str
