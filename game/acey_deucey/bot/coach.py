"""Hints, and the check of a play that has been made."""

from typing import NamedTuple

from game.acey_deucey.bot.lines import CERTAIN, POINT, Chances, Line, chances_after
from game.acey_deucey.bot.network import network_for
from game.acey_deucey.bot.reasons import reason
from game.acey_deucey.bot.search import at_a_glance, contenders, looking_ahead
from game.acey_deucey.bot.turns import Turn
from game.acey_deucey.bot.weights import trained_for
from game.acey_deucey.position import Position
from game.acey_deucey.rules import Rules
from game.acey_deucey.table import Table
from game.core.thinking import Thinking

BLUNDER = 1.0  # Points given away.


class Advice(NamedTuple):
    turn: Turn
    chances: Chances
    reason: str

    @property
    def figures(self) -> str:
        wins, points = self.chances.wins / CERTAIN, self.chances.points / POINT
        return f"{wins:.0%} to win, {points:+.2f} points".replace("-", "−")


class Mistake(NamedTuple):
    cost: float
    better: Advice


def advise(
    position: Position, roll: tuple[int, ...], rules: Rules, count: int = 3
) -> Thinking[list[Advice]]:
    """The best few plays, best first."""
    eye = network_for(rules)
    ranked = yield from at_a_glance(position, roll, rules, eye)
    lines = max(contenders(ranked), [line for line, _ in ranked[:count]], key=len)
    ranked = yield from looking_ahead(lines, rules, eye, at_least=count)
    advice = []
    for line, chances in ranked[:count]:
        advice.append(_advice(position, line, chances, rules))
        yield
    return advice


def second_guess(rolled: Table, played: Table, least: float = BLUNDER) -> Thinking[Mistake | None]:
    """The better play, if the turn from `rolled` to `played` gave away at least so many points."""
    rules, eye = rolled.rules, network_for(rolled.rules)
    best = (yield from at_a_glance(rolled.position, rolled.roll, rules, eye))[0]
    made = Line(0, played.position, played.rolls_again, ())
    if best.chances.worth - chances_after(made, eye).worth < least * POINT / 2:
        return None
    first, second = yield from looking_ahead([made, best.line], rules, eye)
    cost = (first.chances.points - second.chances.points) / POINT
    if first.line is made or cost < least:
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
