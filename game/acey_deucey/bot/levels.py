"""The four levels of the computer player. None of them sees the dice to come."""

from collections.abc import Sequence

from game.acey_deucey.bot.habits import Habits
from game.acey_deucey.bot.lines import Scout, shortlist
from game.acey_deucey.bot.network import network_for
from game.acey_deucey.bot.search import at_a_glance, contenders, looking_ahead
from game.acey_deucey.bot.turns import Turn
from game.acey_deucey.moves import checked_roll
from game.acey_deucey.position import Position
from game.acey_deucey.rules import STANDARD, Rules
from game.acey_deucey.setup import under
from game.core.errors import InvalidError, quoted
from game.core.record import LEVELS
from game.core.thinking import Thinking, finish

INSIGHT = {"beginner": 0, "casual": 35}


def best_turn(
    position: Position, roll: Sequence[int], level: str = "expert", rules: Rules = STANDARD
) -> Turn:
    """How a level plays a roll, with the doubles that it names after a 1-2."""
    return finish(think(under(rules, position), checked_roll(roll), level_named(level), rules))


def level_named(name: str) -> str:
    level = name.strip().lower()
    if level not in LEVELS:
        raise InvalidError(f"{quoted(name)} is not a level; use {', '.join(LEVELS)}")
    return level


def think(position: Position, roll: tuple[int, ...], level: str, rules: Rules) -> Thinking[Turn]:
    eye = network_for(rules)
    scouts: dict[str, Scout] = {name: Habits(eye, insight) for name, insight in INSIGHT.items()}
    if not position.is_race:  # In a race the scout's slips would show, so Strong asks the judge.
        scouts["strong"] = eye
    if level in scouts:
        lines = yield from shortlist(position, roll, rules, scouts[level], 1)
        return Turn.of(lines.best()[0], position, rules)
    ranked = yield from at_a_glance(position, roll, rules, eye)
    if level == "expert" and len(close := contenders(ranked)) > 1:
        ranked = yield from looking_ahead(close, rules, eye)
    return Turn.of(ranked[0].line, position, rules)
