"""Where dice come from. Secrets fix every die before play begins: one, or one for each seat."""

import os
import re
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Literal, NamedTuple, get_args

from game.core.chains import revealed
from game.core.errors import InvalidError
from game.core.game import Roll
from game.text.invalid import dice as invalid

Kind = Literal["secret", "seeded", "real", "shared"]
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
        raise InvalidError(invalid.not_a_roll(text))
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
    """A game's source of dice.

    Shared dice are those of two distant players. Their fingerprint is the two seats' commitments,
    end to end, and their secret the latest share of each, which gives all the earlier ones.
    """

    kind: Kind
    fingerprint: str = ""
    secret: str = ""  # Empty for real dice, and in a copy of a game that is not over.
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

    @classmethod
    def shared(cls, commitments: Sequence[bytes], shares: Sequence[bytes]) -> "Dice":
        return cls("shared", b"".join(commitments).hex(), b"".join(shares).hex())

    def check(self) -> None:
        """Refuse an unknown kind, and a secret that is not the one that was committed to."""
        if self.kind not in get_args(Kind):
            raise InvalidError(invalid.unknown_kind(self.kind, get_args(Kind)))
        digits = 128 if self.kind == "shared" else 64
        hexadecimal = re.compile(f"[0-9a-f]{{{digits}}}").fullmatch
        if self.kind != "real" and not hexadecimal(self.fingerprint):
            raise InvalidError(invalid.not_a_fingerprint(digits))
        if not self.secret:
            return
        if self.kind == "shared":
            matches = hexadecimal(self.secret) and None not in self._shares()
        else:
            matches = self.secret.isascii() and fingerprint_of(self.secret) == self.fingerprint
        if not matches:
            raise InvalidError(invalid.WRONG_SECRET)

    def fixed(self, due: Due) -> Roll | None:
        """What the roll that is due must be, if that is known."""
        if due.rolls < len(self.script):
            return read_roll(self.script[due.rolls])
        if due.rolls < self.inherited or not self.secret:
            return None
        secret, first = self.secret, due.by_seat
        if self.kind == "shared":
            # Counted from the turn's start, so that no earlier move can change a later die.
            secret, first = self._secret_of_turn(due.turn), due.in_turn
        if not secret:
            return None
        return Roll(tuple(die(secret, due.seat, first + n) for n in range(due.dice)))

    def _shares(self) -> list[tuple[bytes, ...] | None]:
        commitments, latest = bytes.fromhex(self.fingerprint), bytes.fromhex(self.secret)
        return [revealed(commitments[:32], latest[:32]), revealed(commitments[32:], latest[32:])]

    def _secret_of_turn(self, turn: int) -> str:
        first, second = self._shares()
        if first and second and turn < min(len(first), len(second)):
            return (first[turn] + second[turn]).hex()
        return ""


REAL_DICE = Dice("real")
