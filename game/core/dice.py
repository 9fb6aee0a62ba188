"""Where dice come from. Every die is fixed by the game's secret before play begins."""

import os
import re
from functools import lru_cache
from hashlib import sha256
from typing import Literal, NamedTuple

from game.core.errors import InvalidError, quoted
from game.core.game import Roll

MAX_DICE = 60
_ROLL = re.compile(rf"[1-6](?:-[1-6]){{0,{MAX_DICE - 1}}}")


def die(secret: str, seat: int, n: int) -> int:
    """A seat's nth die, both counted from 0.

    >>> [die("0" * 64, 0, n) for n in range(5)]
    [1, 1, 2, 5, 4]
    """
    digest = sha256(f"{secret}:{seat}:{n}".encode()).digest()
    # 252 is a multiple of six, so skipping larger bytes leaves every face equally likely.
    return next(byte for byte in digest if byte < 252) % 6 + 1


def fingerprint_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


@lru_cache(maxsize=64)
def read_roll(text: str) -> Roll:
    """Read faces such as `6-5`, `65` or `6 5`."""
    faces = "-".join(re.sub(r"[\s,–-]", "", text[: 4 * MAX_DICE]))
    if not _ROLL.fullmatch(faces):
        raise InvalidError(f"{quoted(text)} is not a roll: write faces from 1 to 6, as in 6-5")
    return Roll(tuple(map(int, faces.split("-"))))


class Due(NamedTuple):
    """A roll that a game is waiting for, and where in the game it falls."""

    seat: int
    dice: int
    rolls: int  # Made so far, by anyone.
    by_seat: int  # Dice that this seat has thrown so far.
    turn: int  # Turns ended so far. The opening belongs to turn 0.
    in_turn: int  # Dice thrown so far in this turn, by anyone.


class Dice(NamedTuple):
    """A game's source of dice."""

    kind: Literal["secret", "seeded", "real"]
    fingerprint: str = ""
    secret: str = ""  # Empty for real dice, and in a shared game that is not over.
    script: tuple[str, ...] = ()  # The game's first rolls, set for teaching.
    inherited: int = 0  # How many rolls were taken over from the game that this one branches off.

    @classmethod
    def fresh(cls) -> "Dice":
        secret = os.urandom(32).hex()
        return cls("secret", fingerprint_of(secret), secret)

    @classmethod
    def seeded(cls, seed: int | str) -> "Dice":
        secret = sha256(f"seed:{seed}".encode()).hexdigest()
        return cls("seeded", fingerprint_of(secret), secret)

    def fixed(self, due: Due) -> Roll | None:
        """What the roll that is due must be, if that is known."""
        if due.rolls < len(self.script):
            return read_roll(self.script[due.rolls])
        if due.rolls < self.inherited or not self.secret:
            return None
        return Roll(tuple(die(self.secret, due.seat, due.by_seat + n) for n in range(due.dice)))


REAL_DICE = Dice("real")
