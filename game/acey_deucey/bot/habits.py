"""The habits of a new player, which the lower levels mix with the network's opinion."""

from heapq import nlargest
from typing import NamedTuple

from game.acey_deucey.bot.lines import POINT, Scout
from game.acey_deucey.generator import SIDE, SIDE_BITS
from game.acey_deucey.position import HOME, WAIT, borne_off, counts, pips
from game.acey_deucey.rules import Rules

CONSIDERED = 40  # Nobody looks at every one of several hundred plays.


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
    insight: int  # The percentage of the network's opinion that gets through.

    def scout(
        self, keys: list[int], opponent: int, rolls_again: bool, rules: Rules, keep: int
    ) -> list[tuple[int, int]]:
        noticed = nlargest(CONSIDERED, keys, key=appeal)
        opinions = self.network.scout(noticed, opponent, rolls_again, rules, len(noticed))
        blend = [(worth * self.insight + appeal(key) * POINT, key) for worth, key in opinions]
        return [(score // 100, key) for score, key in nlargest(keep, blend)]
