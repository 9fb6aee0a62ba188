"""Games that the networks play against themselves, until they become races."""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from game.acey_deucey.bot.search import QUICK, REPLIES
from game.acey_deucey.parts import ROLLS
from game.acey_deucey.position import CHECKERS
from tools.compiled.boards import OTHER, SIZE, Board, copy, kernel, stage_on
from tools.compiled.networks import FEATURES, Floats, Values, add, describe, judge
from tools.compiled.player import (
    AGAIN,
    ROLL_CHANCES,
    Player,
    choose,
    each_roll,
    price,
    roll_number,
    shortlist,
    to_roll,
    worth,
)

JUDGED, MARGIN = 3, 0.4  # The scout's likeliest plays, and how far behind they may be in points.
EXPLORING = 0.15  # How often a play is drawn from those judged to be...
NEARLY_BEST = 0.2  # ...within so many points of the best.
WILD_RIVAL = 0.06  # How often the scout is taught about a play that it did not shortlist.
# How often a side plays wildly, drawn for each game: people reach untidy positions too.
SLOPPINESS = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.02, 0.06, 0.3)
MOST_ROLLS = 400


class Turns(NamedTuple):
    values: Values  # Positions with the mover about to roll.
    before: Floats  # Their wins and points, as judged...
    best: Floats  # ...and after the best play: on average if searched, or else of...
    rolls: NDArray[np.int8]  # ...this roll, an index in ROLLS.
    onward: NDArray[np.int8]  # 1 if the mover is to roll in the next entry, -1 if the opponent.


class Pairs(NamedTuple):
    """Lessons for a scout."""

    values: Values  # The counts after two plays of one roll...
    worths: Floats  # ...and what the judge makes of each, for the side then to roll.

    @classmethod
    def new(cls, count: int) -> "Pairs":
        return cls(np.zeros((count, 2, 2 * FEATURES), np.int16), np.empty((count, 2), np.float32))


def play(
    player: Player, starts: Board, count: int, searched: bool, seed: int
) -> tuple[Turns, Pairs]:
    """So many turns, from the starts in order, each game until it ends or is a race."""
    turns = Turns(
        np.empty((count, 2 * FEATURES), np.int16),
        *np.empty((2, count, 2), np.float32),
        *np.zeros((2, count), np.int8),
    )
    pairs = Pairs.new(count)
    seed_dice(seed)
    by_roll = np.empty((len(ROLLS) * searched, 2))
    noted = _play(player, starts, turns, pairs, np.zeros((3, SIZE), np.int8), by_roll)
    return turns, Pairs(pairs.values[:noted].copy(), pairs.worths[:noted])


@njit(cache=True)
def seed_dice(seed: int) -> None:
    np.random.seed(seed)


@kernel
def note(result: Board, value: float, board: Board, pairs: Pairs, pair: int, which: int) -> None:
    to_roll(result, board)
    copy(board, pairs.values[pair, which, : OTHER - 1])
    copy(board[OTHER:], pairs.values[pair, which, FEATURES : FEATURES + OTHER - 1])
    pairs.worths[pair, which] = value if result[AGAIN] else -value


@kernel
def _search(player: Player, board: Board, by_roll: NDArray[np.float64], average: Floats) -> None:
    each_roll(player, board, REPLIES, QUICK.scout_margin, by_roll)
    average[0] = average[1] = 0
    for roll in range(len(by_roll)):
        add(average, by_roll[roll], ROLL_CHANCES[roll])


@kernel
def _play(
    player: Player,
    starts: Board,
    turns: Turns,
    pairs: Pairs,
    boards: Board,
    by_roll: NDArray[np.float64],
) -> int:
    board, chosen, spare = boards[0], boards[1], boards[2]
    kept, chances = player.kept.boards, player.chances
    noted = game = rolls_left = 0
    wins = points = sloppy = other_sloppy = 0.0
    for at in range(len(turns.rolls)):
        if not rolls_left:
            copy(starts[game % len(starts)], board)
            wins, points = judge(board, player.judges, player.scratch)
            sloppy = SLOPPINESS[int(np.random.random() * len(SLOPPINESS))]
            other_sloppy = SLOPPINESS[int(np.random.random() * len(SLOPPINESS))]
            game, rolls_left = game + 1, MOST_ROLLS
        describe(board, turns.values[at])
        turns.before[at, 0], turns.before[at, 1] = wins, points
        first, second = 1 + int(np.random.random() * 6), 1 + int(np.random.random() * 6)
        high, low = max(first, second), min(first, second)
        turns.rolls[at] = roll_number(high, low)

        best, judged = choose(player, board, high, low, JUDGED, MARGIN)
        copy(chances[best], turns.best[at])
        copy(kept[best], chosen)
        wins, points = chances[best, 0], chances[best, 1]
        strays = np.random.random() < sloppy
        rival = (best + 1 + int(np.random.random() * (judged - 1))) % judged
        rival_wins, rival_points = chances[rival, 0], chances[rival, 1]
        if strays or np.random.random() < WILD_RIVAL:
            shortlist(player, board, high, low, 1, 8 * np.random.random())
            rival = 0
            rival_wins, rival_points = price(player, kept[0])
        cost = worth(wins, points) - worth(rival_wins, rival_points)
        if cost and max(chosen[0], kept[rival, 0]) < CHECKERS:
            note(chosen, worth(wins, points), spare, pairs, noted, 0)
            note(kept[rival], worth(rival_wins, rival_points), spare, pairs, noted, 1)
            noted += 1
            if strays or (cost < NEARLY_BEST and np.random.random() < EXPLORING):
                copy(kept[rival], chosen)
                wins, points = rival_wins, rival_points

        if len(by_roll):
            _search(player, board, by_roll, turns.best[at])
        to_roll(chosen, board)
        if not chosen[AGAIN]:
            wins, points, sloppy, other_sloppy = 1 - wins, -points, other_sloppy, sloppy
        rolls_left = rolls_left - 1 if chosen[0] < CHECKERS and not stage_on(board) else 0
        if rolls_left and not (strays and cost > NEARLY_BEST):
            turns.onward[at] = 1 if chosen[AGAIN] else -1
    return noted
