"""Two players over many games, each set of dice played from both seats."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.acey_deucey import ACEY_DEUCEY, Done, Rules, Table, Turn, best_turn
from game.acey_deucey.bot.evaluator import shipped
from game.core.dice import Dice
from game.core.record import Record, Seat
from game.core.session import Session

FIRST_SEED = 1_000_000


class Played(NamedTuple):
    points: int  # To the first player.
    forecasts: list[float]  # The first player's chance before each roll, as the page shows it.


def choose(player: str, table: Table) -> Turn:
    """A player is a level."""
    return best_turn(table.position, table.roll, player, table.rules)


def play_out(players: tuple[str, str], rules: Rules, seed: int) -> Session[Table]:
    seats = tuple(Seat(player) for player in players)
    session = Session(ACEY_DEUCEY, Record(ACEY_DEUCEY.name, seats, Dice.seeded(seed), str(rules)))
    while not session.state.outcome:
        if session.state.throw:
            session.roll()
        elif session.state.phase == "done":
            session.play(Done())
        else:
            for action in choose(players[session.state.seat], session.state).actions:
                session.play(action)
    return session


def _both_seats(players: tuple[str, str], rules: Rules, seed: int) -> list[Played]:
    games = []
    for seat, seating in enumerate((players, players[::-1])):
        session = play_out(seating, rules, seed)
        outcome = session.state.outcome
        assert outcome
        tables = [step.before for step in session.history if step.before.phase == "roll"]
        chances = [(shipped(rules).judge(table.position).wins, table.seat) for table in tables]
        forecasts = [wins if mover == seat else 1 - wins for wins, mover in chances]
        games.append(
            Played(outcome.points if outcome.winner == seat else -outcome.points, forecasts)
        )
    return games


def duel(players: tuple[str, str], rules: Rules, games: int) -> list[list[Played]]:
    seeds = range(FIRST_SEED, FIRST_SEED + games // 2)
    with ProcessPoolExecutor() as pool:
        return list(pool.map(partial(_both_seats, players, rules), seeds, chunksize=5))


def summary(pairs: list[list[Played]]) -> str:
    """95% intervals, taking each pair of games on the same dice as one observation."""
    points = [fmean(game.points for game in pair) for pair in pairs]
    wins = [fmean(game.points > 0 for game in pair) * 100 for pair in pairs]
    win_error, point_error = (1.96 * stdev(x) / sqrt(len(pairs)) for x in (wins, points))
    return (
        f"{fmean(wins):.1f}% ± {win_error:.1f}, {fmean(points):+.2f} ± {point_error:.2f} "
        f"points a game, {2 * len(pairs):,} games"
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
