"""How a game ended."""

from typing import Literal, NamedTuple

from game.core.values import distinct


@distinct
class Outcome(NamedTuple):
    """Who won or lost, for how many points, and why. A game may have only a winner or a loser."""

    winner: int | None
    loser: int | None
    points: int
    reason: Literal["borne off", "resigned", "own last die", "last die"]

    @property
    def seat(self) -> int:
        """The winner or, where there is none, the loser."""
        seat = self.loser if self.winner is None else self.winner
        assert seat is not None
        return seat
