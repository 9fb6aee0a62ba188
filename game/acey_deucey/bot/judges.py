"""Chances from the deep networks: one for contact, and one for races."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul, sub
from typing import NamedTuple

from game.acey_deucey.bot.chances import Chances
from game.acey_deucey.bot.inputs import CONTACT, describe
from game.acey_deucey.bot.network import DeepNetwork
from game.acey_deucey.bot.shapes import CONTACT_JUDGE, RACE_JUDGE, RACE_TURNS
from game.acey_deucey.bot.weights import Matrix
from game.acey_deucey.position import CHECKERS, Position, counts, remaining

DECIMALS = 10  # The last bits of tanh and of sums vary between machines.


def _described(side: int, other: int) -> list[int]:
    values = [0] * len(CONTACT)
    describe(counts(side), counts(other), values)
    return values


class ContactJudge:
    def __init__(self, matrices: Sequence[Matrix]) -> None:
        self._network = DeepNetwork(CONTACT_JUDGE, matrices)

    def judge(self, position: Position) -> Chances:
        mover, opponent = position
        wins, share = self._network.run(_described(mover, opponent) + _described(opponent, mover))
        return Chances(round(wins, DECIMALS), round(CHECKERS * (2 * share - 1), DECIMALS))


class Progress(NamedTuple):
    """How one side's race will go, turn by turn, whatever the other does."""

    finishes: list[float]  # The chance of finishing in just the first turn, the second...
    unfinished: list[float]  # The chance of not having finished after no turns, one turn...
    left: list[float]  # The checkers expected to be left then.


class RaceJudge:
    """The sides of a race cannot touch, so each is foretold alone and the two are combined."""

    def __init__(self, matrices: Sequence[Matrix]) -> None:
        self._network = DeepNetwork(RACE_JUDGE, matrices)
        self._progress = lru_cache(400)(self._foretell)

    def judge(self, position: Position) -> Chances:
        own, other = map(self._progress, position)
        wins = sum(map(mul, own.finishes, other.unfinished))
        won = sum(map(mul, own.finishes, other.left))
        lost = sum(map(mul, other.finishes, own.left[1:]))
        points = max(-CHECKERS, min(won - lost, CHECKERS))
        return Chances(round(wins, DECIMALS), round(points, DECIMALS))

    def _foretell(self, side: int) -> Progress:
        shares = self._network.run(_described(side, 0)[: len(RACE_JUDGE.features)])
        unfinished, checkers = [1, *shares[:RACE_TURNS]], remaining(side)
        left = [checkers * share for share in (1, *shares[RACE_TURNS:])]
        return Progress(list(map(sub, unfinished, unfinished[1:])), unfinished, left)
