"""The four levels of the computer player. None of them sees the dice to come."""

from game.acey_deucey.bot.evaluator import Evaluator
from game.acey_deucey.bot.habits import Habits
from game.acey_deucey.bot.lines import Line, Shortlist
from game.acey_deucey.bot.search import EXPERT, GLANCE, rank
from game.acey_deucey.bot.turns import Turn
from game.acey_deucey.position import Position
from game.acey_deucey.rules import Rules
from game.core.errors import InvalidError
from game.core.record import LEVELS
from game.core.thinking import Thinking
from game.text.invalid.positions import not_a_level

# Insight and whim, set so that the levels stand well apart.
HABITS = {"beginner": (0, 110), "casual": (34, 0), "strong": (480, 0)}


def level_named(name: str) -> str:
    level = name.strip().lower()
    if level not in LEVELS:
        raise InvalidError(not_a_level(name, LEVELS))
    return level


def think(
    position: Position, roll: tuple[int, ...], level: str, rules: Rules, evaluator: Evaluator
) -> Thinking[Turn]:
    line = yield from choose(position, roll, level, rules, evaluator)
    return Turn.of(line, position, rules)


def choose(
    position: Position, roll: tuple[int, ...], level: str, rules: Rules, evaluator: Evaluator
) -> Thinking[Line]:
    # In a race the scout's slips would show, so Strong asks the judge.
    if level == "expert" or (level == "strong" and position.is_race):
        limits = EXPERT if level == "expert" else GLANCE
        return (yield from rank(position, roll, rules, evaluator, limits))[0].line
    scout = Habits(evaluator, *HABITS[level])
    return (yield from Shortlist(rules, scout, keep=1).of(position, roll))[0]
