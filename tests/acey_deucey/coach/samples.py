"""Rolls and their plays, from games played under odd rules."""

from functools import cache
from random import Random

from game.acey_deucey import PRESETS, Name, Rules
from game.acey_deucey.actions import Done
from game.acey_deucey.bot.evaluator import shipped
from game.acey_deucey.bot.levels import think
from game.acey_deucey.position import START
from game.core.game import Roll
from game.core.thinking import finish
from tests.games import table_at

RULE_SETS = [*PRESETS.values(), Rules(*[True] * 6), Rules(complements=True)]


def after(table, actions):
    for action in actions:
        table, _ = table.apply(action)
    return table


def at_random(table, random):
    while table.phase in ("move", "name"):
        moves = [option.move for option in table.options()]
        table = after(table, [random.choice(moves) if moves else Name(random.randint(1, 6))])
    return table


@cache
def turns(rules, seed=0):
    """One game's (rolled, played) tables. One play in three is made at random."""
    random, table, found = Random(seed), table_at(START, rules), []
    while not table.outcome:
        rolled = after(table, [Roll((random.randint(1, 6), random.randint(1, 6)))])
        if random.random() < 1 / 3:
            table = at_random(rolled, random)
        else:
            turn = finish(think(rolled.position, rolled.roll, "casual", rules, shipped(rules)))
            table = after(rolled, turn.actions)
        found.append((rolled, table))
        table = table if table.outcome else after(table, [Done()])
    return found
