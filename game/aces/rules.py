"""The choices that a table of Aces makes before it starts, and what each face does."""

from typing import NamedTuple

from game.core.errors import InvalidError, quoted

SEATS = range(3, 13)
DICE_EACH = 5
ACE, LEFT, RIGHT = 1, 2, 5

# Each choice's title and its one-line explanation. The first of each kind is the default.
ORDERS = {
    "by-hand": ("By hand", "Best opening hand first, worst last."),
    "clockwise": ("Clockwise", "Best opening hand first, then round to the left."),
}
ENDINGS = {
    "own-last-die": ("Own last die", "Roll your only die as a 1 to win."),
    "last-die-wins": ("Last die on the table", "Whoever sends the very last die in wins."),
    "last-die-pays": ("Last die pays", "Whoever sends the very last die in loses."),
}


class Rules(NamedTuple):
    order: str = "by-hand"
    ending: str = "own-last-die"

    @classmethod
    def parse(cls, text: str) -> "Rules":
        """Read an order, an ending, or both with a comma between."""
        chosen: dict[str, str] = {}
        for word in filter(str.strip, text.split(",")):
            name = "-".join(word.lower().replace("_", " ").split())
            kind = "order" if name in ORDERS else "ending" if name in ENDINGS else None
            if kind is None and name != "standard":
                known = ", ".join([*ORDERS, *ENDINGS])
                raise InvalidError(f"{quoted(word.strip())} is not a rule of Aces; use {known}")
            if kind and chosen.setdefault(kind, name) != name:
                raise InvalidError(f"a game has one {kind}, not {chosen[kind]} and {name}")
        return cls(**chosen)

    @property
    def stake(self) -> str:
        """What the roller of the deciding die does."""
        return "pay" if self.ending == "last-die-pays" else "win"

    def __str__(self) -> str:
        return f"{self.order},{self.ending}"


def neighbour(seat: int, face: int, seats: int) -> int:
    """Who is passed a 2 or a 5. The left neighbour is the next seat clockwise."""
    return (seat + (1 if face == LEFT else -1)) % seats
