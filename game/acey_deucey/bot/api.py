"""The computer player for programs: input is checked, and the answer comes at once."""

from collections.abc import Sequence

from game.acey_deucey.bot.chances import Chances
from game.acey_deucey.bot.evaluator import shipped
from game.acey_deucey.bot.levels import level_named, think
from game.acey_deucey.bot.search import forecast
from game.acey_deucey.bot.turns import Turn
from game.acey_deucey.moves import checked_roll
from game.acey_deucey.position import Position
from game.acey_deucey.rules import STANDARD, Rules
from game.acey_deucey.setup import checked
from game.core.thinking import finish

__all__ = ["Chances", "Turn", "best_turn", "chances"]


def best_turn(
    position: Position, roll: Sequence[int], level: str = "expert", rules: Rules = STANDARD
) -> Turn:
    """How a level plays a roll, with the doubles that it names after a 1-2."""
    position, roll, level = checked(rules, position), checked_roll(roll), level_named(level)
    return finish(think(position, roll, level, rules, shipped(rules)))


def chances(position: Position, rules: Rules = STANDARD) -> Chances:
    """The chances of the side about to roll, as the chance bar shows them."""
    return finish(forecast(checked(rules, position), rules, shipped(rules)))
