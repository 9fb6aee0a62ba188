"""Each seat's chance, from tens of thousands of games played at once.

Bit g of every integer here belongs to game g, so one bitwise operation advances them all.
The games stay in step because they all visit the seats in the same order.
"""

from collections.abc import Sequence
from functools import cache
from itertools import cycle
from random import Random

from game.aces.rules import ACE, LEFT, RIGHT, neighbour
from game.aces.table import Table
from game.core.errors import IllegalError
from game.core.refusals import OpeningUnsettled
from game.core.thinking import Thinking, finish

# Enough for four standard errors to stay within one percentage point, or two with more seats.
GAMES_FOR_THREE, GAMES_FOR_MORE = 40_000, 10_000
SIXTH = 8_000  # Of the dice that are rolled in advance, which must outnumber the games.
UNDECIDED = 0.001  # The last few games take long and change nothing.

Counts = list[int]  # Item n marks the games in which a seat holds more than n dice.


def odds(table: Table) -> list[float]:
    """Each seat's chance of rolling the deciding die: of winning, or under "pays" of losing."""
    return finish(reckon(table))


def reckon(table: Table) -> Thinking[list[float]]:
    seats = len(table.dice)
    if table.outcome:
        return [float(seat == table.seat) for seat in range(seats)]
    if not table.order:
        raise IllegalError(OpeningUnsettled())
    games = GAMES_FOR_THREE if seats == 3 else GAMES_FOR_MORE
    random = Random(f"{table} {table.seat}")  # Its own dice, and the same answer every time.
    spots = cycle(random.sample(range(SIXTH), SIXTH // 8))  # Two dice from one would be twins.
    live = (1 << games) - 1
    held = [[live] * dice for dice in table.dice]
    decided = [0] * seats
    first = table.order.index(table.seat)
    for seat in cycle(table.order[first:] + table.order[:first]):
        left, right = (held[neighbour(seat, face, seats)] for face in (LEFT, RIGHT))
        rolling = live
        while held[seat] and (rolling := rolling & held[seat][0]):
            dice = [games_with_die & rolling for games_with_die in held[seat]]
            resting = live ^ rolling
            kept = [more & resting for more in held[seat]]
            moved = aces = 0
            for die in filter(None, dice):
                at = next(spots) + SIXTH * random.randrange(6)
                ones, twos, fives = (die & showing >> at for showing in _bag())
                leaving = ones | twos | fives
                _add(kept, die ^ leaving)
                _add(left, twos)
                _add(right, fives)
                moved |= leaving
                aces |= ones
            held[seat][:] = filter(None, kept)
            over = aces
            for counts in filter(None, held):
                over ^= over & counts[0]
            if table.rules.ending == "own-last-die":
                over |= aces ^ aces & dice[1] if len(dice) > 1 else aces
            decided[seat] += over.bit_count()
            live ^= over
            rolling = moved & live
            yield
        if live.bit_count() <= games * UNDECIDED:
            break
    return [count / sum(decided) for count in decided]


@cache
def _bag() -> list[int]:
    """Where a ring of rolled dice shows 1s, 2s and 5s, written out twice to be read from anywhere.

    Game g takes the die g places on from a random spot, which is far quicker than rolling for
    each game, and is exactly fair because the ring holds each face equally often.
    """
    sixth = bytes(Random(0).choices(range(6), k=SIXTH))
    ring = b"".join(
        sixth.translate(bytes((n + turn) % 6 + 1 for n in range(256))) for turn in range(6)
    )
    digits = (bytes(b"01"[n == face] for n in range(256)) for face in (ACE, LEFT, RIGHT))
    return [int(ring.translate(table) * 2, 2) for table in digits]


def _add(counts: Counts, games: int) -> None:
    """Give a seat one more die in some games."""
    for n, more in enumerate(counts):
        if not games:
            return
        counts[n] |= games
        games &= more
    if games:
        counts.append(games)


def percentages(chances: Sequence[float]) -> list[int]:
    """Whole numbers that add up to 100: those that rounding down costs most are rounded up.

    >>> sum(percentages([1 / 12] * 12))
    100
    """
    whole = [int(100 * chance) for chance in chances]
    by_remainder = sorted(range(len(whole)), key=lambda seat: whole[seat] - 100 * chances[seat])
    for seat in by_remainder[: 100 - sum(whole)]:
        whole[seat] += 1
    return whole
