"""The habits of a new player, which the lower levels mix with the network's opinion."""

from heapq import nlargest
from math import inf
from typing import NamedTuple

from game.acey_deucey.bot.evaluator import Scout
from game.acey_deucey.bot.results import Results
from game.acey_deucey.generator import SIDE, SIDE_BITS
from game.acey_deucey.position import HOME, WAIT, borne_off, counts, pips

CONSIDERED = 40  # Nobody looks at every one of several hundred plays.
WHIMS = 101  # A prime, so that every checker bears on a result's whim.


def appeal(key: int) -> int:
    """How good a result looks to a novice, in hundredths of a point.

    A novice hits whatever can be hit, counts blots rather than shots, hurries checkers in and
    then home, names big doubles, and never thinks of building a wall.
    """
    side = key & SIDE
    held = counts(side)
    return (
        150 * (key >> SIDE_BITS).bit_count()
        + 120 * borne_off(side)
        + 35 * sum(held[: HOME + 1])
        - 25 * held[1:WAIT].count(1)
        - 10 * held[WAIT]
        - 8 * pips(side)
    )


class Habits(NamedTuple):
    """A Scout that follows its habits, and the network only so far."""

    network: Scout
    insight: int  # The weight of the network's opinion, where that of the habits is 100.
    whim: int = 0  # The most that a result gains in appeal for no reason.

    def scout(self, results: Results, rolls_again: bool) -> list[float]:
        appeals = {key: appeal(key) + key % WHIMS * self.whim / WHIMS for key in results.keys}
        noticed = nlargest(CONSIDERED, appeals, key=appeals.__getitem__)
        some = Results(results.start, noticed, results.opponent, results.rules)
        opinions = zip(noticed, self.network.scout(some, rolls_again), strict=True)
        blend = {key: (worth * self.insight + appeals[key]) / 100 for key, worth in opinions}
        return [blend.get(key, -inf) for key in results.keys]
