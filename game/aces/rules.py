"""The choices that a table of Aces makes before it starts, and what each face does."""

from typing import NamedTuple

from game.core.errors import InvalidError
from game.text.invalid import aces as invalid

SEATS = range(3, 13)
DICE_EACH = 5
ACE, LEFT, RIGHT = 1, 2, 5

ORDERS = ("by-hand", "clockwise")
ENDINGS = ("own-last-die", "last-die-wins", "last-die-pays")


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
                raise InvalidError(invalid.unknown_rule(word.strip(), (*ORDERS, *ENDINGS)))
            if kind and chosen.setdefault(kind, name) != name:
                raise InvalidError(invalid.two_of_a_kind(kind, chosen[kind], name))
        return cls(**chosen)

    @property
    def pays(self) -> bool:
        """The roller of the deciding die loses, and nobody wins."""
        return self.ending == "last-die-pays"

    def __str__(self) -> str:
        return f"{self.order},{self.ending}"


def neighbour(seat: int, face: int, seats: int) -> int:
    """Who is passed a 2 or a 5. The left neighbour is the next seat clockwise."""
    return (seat + (1 if face == LEFT else -1)) % seats
