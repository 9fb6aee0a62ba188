"""The game's search, with its look one roll ahead compiled."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.acey_deucey.bot import weights
from game.acey_deucey.bot.chances import Chances
from game.acey_deucey.bot.evaluator import shipped
from game.acey_deucey.bot.search import JUDGING, QUICK, REPLIES, Search
from game.acey_deucey.parts import ROLLS
from game.acey_deucey.position import Position
from game.acey_deucey.rules import Rules
from game.core.thinking import Thinking
from tools.compiled.boards import board_of
from tools.compiled.player import ROLL_CHANCES, Player, each_roll, roll_number
from tools.training.export import networks_in


@cache
def shipped_player(rules: Rules, breadth: int = 1) -> Player:
    networks = networks_in((weights.FOLDER / f"{weights.trained_for(rules)}.bin").read_bytes())
    return Player.of(rules, *networks, breadth)


def _by_roll(player: Player, position: Position) -> NDArray[np.float64]:
    """The mover's wins and points after the best play of each of ROLLS."""
    chances = np.empty((len(ROLLS), 2))
    each_roll(player, board_of(position), REPLIES, QUICK.scout_margin, chances)
    return chances


def luck_of(position: Position, roll: tuple[int, int], rules: Rules) -> NDArray[np.float64]:
    """The wins and points by which a roll, larger die first, is better than the average."""
    chances = _by_roll(shipped_player(rules), position)
    luck: NDArray[np.float64] = chances[roll_number(*roll)] - ROLL_CHANCES @ chances
    return luck


class CompiledSearch(Search):
    """Races are left to the game's own code, since they may reach its table of bear-offs."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules, shipped(rules))
        self._player = shipped_player(rules)

    def look_ahead(self, position: Position, depth: int) -> Thinking[Chances]:
        if depth != 1 or position.is_race:
            return (yield from super().look_ahead(position, depth))
        self._player.work[:] = 0
        chances = Chances(*(ROLL_CHANCES @ _by_roll(self._player, position)).tolist())
        self.work += int(self._player.work @ (1, JUDGING))
        return chances
