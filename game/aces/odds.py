"""Each seat's chance, from tens of thousands of games played at once.

Bit g of every integer here belongs to game g, so one bitwise operation advances them all.
The games stay in step because they all visit the seats in the same order.
"""

from itertools import cycle
from random import Random

from game.aces.rules import LEFT, RIGHT, neighbour
from game.aces.table import Table
from game.core.errors import IllegalError
from game.core.thinking import Thinking, finish

# Enough for four standard errors to stay within one percentage point, or two with more seats.
GAMES_FOR_THREE, GAMES_FOR_MORE = 40_000, 10_000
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
        raise IllegalError("there are no odds until the opening has settled the order of play")
    games = GAMES_FOR_THREE if seats == 3 else GAMES_FOR_MORE
    random = Random(f"{table} {table.seat}")  # Its own dice, and the same answer every time.
    live = (1 << games) - 1
    held = [[live] * dice for dice in table.dice]
    decided = [0] * seats
    first = table.order.index(table.seat)
    for seat in cycle(table.order[first:] + table.order[:first]):
        left, right = (held[neighbour(seat, face, seats)] for face in (LEFT, RIGHT))
        rolling = live
        while held[seat] and (rolling := rolling & held[seat][0]):
            dice = [games_with_die & rolling for games_with_die in held[seat]]
            kept = [more & live & ~rolling for more in held[seat]]
            moved = aces = 0
            for die in filter(None, dice):
                leaving = die & random.getrandbits(games)
                aces_now, twos, fives = _in_thirds(leaving, games, random)
                _add(kept, die ^ leaving)
                _add(left, twos)
                _add(right, fives)
                moved |= leaving
                aces |= aces_now
            held[seat][:] = filter(None, kept)
            over = aces
            for counts in held:
                over &= ~counts[0] if counts else over
            if table.rules.ending == "own-last-die":
                over |= aces & ~dice[1] if len(dice) > 1 else aces
            decided[seat] += over.bit_count()
            live ^= over
            rolling = moved & live
            yield
        if live.bit_count() <= games * UNDECIDED:
            break
    return [count / sum(decided) for count in decided]


def _in_thirds(pending: int, games: int, random: Random) -> tuple[int, int, int]:
    """Share some games fairly three ways: two coins each, tossed again on the fourth result."""
    whole = pending
    first = second = 0
    while pending:
        heads = pending & random.getrandbits(games)
        other = random.getrandbits(games)
        first |= heads & other
        second |= heads & ~other
        pending = (pending ^ heads) & other
    return first, second, whole ^ first ^ second


def _add(counts: Counts, games: int) -> None:
    """Give a seat one more die in some games."""
    for n, more in enumerate(counts):
        if not games:
            return
        counts[n] |= games
        games &= more
    if games:
        counts.append(games)
