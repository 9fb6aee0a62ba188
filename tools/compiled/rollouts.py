"""Long rollouts, less luck, as a yardstick for positions too big to solve."""

from math import sqrt

import numpy as np

from game.acey_deucey.bot.chances import Chances
from game.acey_deucey.position import CHECKERS, Position
from game.acey_deucey.rules import Rules
from tools.compiled.boards import OTHER, board_of
from tools.compiled.player import AGAIN, ROLL_CHANCES, choose, each_roll, roll_number, to_roll
from tools.compiled.search import shipped_player

BREADTH = 8
JUDGED, MARGIN = 8, 9.0  # For the plays that are made...
FOR_LUCK, LUCK_MARGIN = 2, 0.05  # ...and for those of the other rolls.


def roll_out(position: Position, rules: Rules, trials: int) -> tuple[Chances, float]:
    """The mover's chances over games played to the end, and the standard error of the points."""
    player = shipped_player(rules, BREADTH)
    random, chances = np.random.default_rng(position), np.empty((len(ROLL_CHANCES), 2))
    results = np.zeros((trials, 2))
    for result in results:
        board, sign = board_of(position), 1
        while True:
            low, high = sorted(divmod(int(random.integers(36)), 6))
            each_roll(player, board, FOR_LUCK, LUCK_MARGIN, chances)
            result -= sign * (chances[roll_number(high + 1, low + 1)] - ROLL_CHANCES @ chances)
            played = player.kept.boards[choose(player, board, high + 1, low + 1, JUDGED, MARGIN)[0]]
            if played[0] == CHECKERS:
                result += sign > 0, sign * (CHECKERS - int(played[OTHER]))
                break
            sign = sign if played[AGAIN] else -sign
            to_roll(played, board)
    return Chances(*results.mean(axis=0).tolist()), float(results[:, 1].std(ddof=1)) / sqrt(trials)
