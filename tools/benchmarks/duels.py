"""Two players over many games, each set of dice played from both seats.

A roll's luck is what its best play is worth less the average over all rolls. That averages
nothing whoever judges it, so taking it from the results biases none and steadies them all.
"""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np

from game.acey_deucey import ACEY_DEUCEY, Done, Position, Rules, Table, best_turn
from game.acey_deucey.bot import levels
from game.acey_deucey.bot.evaluator import shipped
from game.acey_deucey.bot.lines import Line, Shortlist
from game.acey_deucey.bot.search import EXPERT, GLANCE, forecast
from game.acey_deucey.position import START
from game.core.dice import Dice
from game.core.record import Record, Seat
from game.core.session import Session
from game.core.thinking import finish
from tools.earlier import EarlierExpert

_earlier = cache(EarlierExpert)


class Played(NamedTuple):
    """A game as the first player saw it."""

    points: int
    lucky_wins: float
    lucky_points: float
    forecasts: list[float]  # The chance bar before each roll.


def choose(player: str, position: Position, roll: tuple[int, ...], rules: Rules) -> Line:
    """A player is a level, `1.1` for that release's Expert, or `gnubg`."""
    if player == "1.1":
        return _earlier().choose(position, roll, rules)
    if player == "gnubg":
        from tools.gnubg import Gnubg

        return finish(Shortlist(rules, Gnubg(), 1, GLANCE.budget // 3).of(position, roll))[0]
    if player == "expert":
        from tools.compiled.search import CompiledSearch

        return finish(CompiledSearch(rules).rank(position, roll, EXPERT))[0].line
    return finish(levels.choose(position, roll, levels.level_named(player), rules, shipped(rules)))


def play_out(players: tuple[str, str], rules: Rules, seed: int) -> Session[Table]:
    """A whole recorded game between two levels."""
    seats = tuple(Seat(player) for player in players)
    session = Session(ACEY_DEUCEY, Record(ACEY_DEUCEY.name, seats, Dice.seeded(seed), str(rules)))
    while not session.state.outcome:
        if session.state.throw:
            session.roll()
        elif session.state.phase == "done":
            session.play(Done())
        else:
            table = session.state
            for action in best_turn(table.position, table.roll, players[table.seat], rules).actions:
                session.play(action)
    return session


def _game(players: tuple[str, str], rules: Rules, seed: int, first: int) -> Played:
    from tools.compiled.search import luck_of  # Here, so that `play_out` runs without Numba.

    dice = [Random(f"{seed} {seat ^ first}") for seat in (0, 1)]
    position, seat, luck, forecasts = START, first, np.zeros(2), []
    while True:
        wins = finish(forecast(position, rules, shipped(rules))).wins
        forecasts.append(1 - wins if seat else wins)
        low, high = sorted(dice[seat].choices(range(1, 7), k=2))
        luck += luck_of(position, (high, low), rules) * (-1 if seat else 1)
        line = choose(players[seat], position, (high, low), rules)
        if outcome := line.result.outcome:
            return Played(-outcome.points if seat else outcome.points, luck[0], luck[1], forecasts)
        position, seat = line.to_roll, seat if line.rolls_again else 1 - seat


def both_seats(players: tuple[str, str], rules: Rules, seed: int) -> list[Played]:
    return [_game(players, rules, seed, first) for first in (0, 1)]


def duel(players: tuple[str, str], rules: Rules, games: int) -> list[list[Played]]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(partial(both_seats, players, rules), range(games // 2), chunksize=5))


def summary(pairs: list[list[Played]]) -> str:
    """95% intervals, taking each pair of games on the same dice as one observation."""

    def interval(observed: list[float], style: str) -> str:
        error = 1.96 * stdev(observed) / sqrt(len(observed))
        return f"{fmean(observed):{style}} ± {error:{style.lstrip('+')}}"

    wins = [fmean((game.points > 0) - game.lucky_wins for game in pair) for pair in pairs]
    points = [fmean(game.points - game.lucky_points for game in pair) for pair in pairs]
    scored = [fmean(game.points for game in pair) for pair in pairs]
    return (
        f"less luck, won {interval(wins, '.1%')} and {interval(points, '+.2f')} points a game; "
        f"as scored, {interval(scored, '+.2f')}; {2 * len(pairs):,} games"
    )


def calibration(pairs: list[list[Played]]) -> Iterator[tuple[str, str]]:
    """Shown chances against outcomes, from both players' sides, in each tenth of the range."""
    tenths: list[list[tuple[float, bool]]] = [[] for _ in range(10)]
    for game in (game for pair in pairs for game in pair):
        for chance in game.forecasts:
            for shown, won in ((chance, game.points > 0), (1 - chance, game.points < 0)):
                tenths[min(int(shown * 10), 9)].append((shown, won))
    for n, tenth in enumerate(tenths):
        shown, real = (fmean(column) for column in zip(*tenth, strict=True))
        yield f"Shown {10 * n} to {10 * n + 10}%", f"{shown:.1%} shown, {real:.1%} won"
