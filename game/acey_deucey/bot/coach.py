"""Hints, and the check of a play that has been made."""

from typing import NamedTuple

from game.acey_deucey.bot.chances import Chances
from game.acey_deucey.bot.evaluator import Evaluator, shipped
from game.acey_deucey.bot.lines import Line
from game.acey_deucey.bot.reasons import reason
from game.acey_deucey.bot.search import rank
from game.acey_deucey.bot.turns import Turn
from game.acey_deucey.bot.weights import trained_for
from game.acey_deucey.position import Position
from game.acey_deucey.rules import Rules
from game.acey_deucey.table import Table
from game.core.thinking import Thinking

BLUNDER = 1.0  # Points given away.
FETCHED: dict[str, Evaluator] = {}


def network_for(rules: Rules) -> Evaluator:
    return FETCHED.get(trained_for(rules)) or shipped(rules)


class Advice(NamedTuple):
    turn: Turn
    chances: Chances
    reason: str

    @property
    def figures(self) -> str:
        wins, points = self.chances.wins, self.chances.points
        return f"{wins:.0%} to win, {points:+.2f} points".replace("-", "−")


class Mistake(NamedTuple):
    cost: float
    better: Advice


def advise(
    position: Position, roll: tuple[int, ...], rules: Rules, count: int = 3
) -> Thinking[list[Advice]]:
    """The best few plays, best first."""
    ranked = yield from rank(position, roll, rules, network_for(rules), at_least=count)
    advice = []
    for line, chances, _ in ranked[:count]:
        advice.append(_advice(position, line, chances, rules))
        yield
    return advice


def second_guess(rolled: Table, played: Table, least: float = BLUNDER) -> Thinking[Mistake | None]:
    """The better play, if the turn from `rolled` to `played` gave away at least so many points."""
    rules, made = rolled.rules, Line(played.position, played.rolls_again)
    ranked = yield from rank(
        rolled.position, rolled.roll, rules, network_for(rules), including=[made], at_least=1
    )
    first, second = ranked[0], next(one for one in ranked if one.line[:2] == made[:2])
    cost = first.chances.points - second.chances.points
    if cost < least:
        return None
    return Mistake(cost, _advice(rolled.position, first.line, first.chances, rules))


def caveat(rules: Rules) -> str:
    """A warning for figures that come from a network trained under other rules."""
    preset = trained_for(rules)
    if preset == rules.preset:
        return ""
    return f"Plays follow your rules, but the figures were learnt under {preset.title()} rules."


def _advice(start: Position, line: Line, chances: Chances, rules: Rules) -> Advice:
    turn = Turn.of(line, start, rules)
    return Advice(turn, chances, reason(start, turn, rules))
