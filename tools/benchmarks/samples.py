"""Games for the benchmarks to work on, and a way to report a spread of times."""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from statistics import median, quantiles

from game.acey_deucey import ACEY_DEUCEY, Done, Rules, Table, legal_plays
from game.acey_deucey.parts import ONE_TWO, ROLLS
from game.acey_deucey.position import START, pips
from game.core import history_file
from game.core.dice import REAL_DICE
from game.core.game import Action, Roll
from game.core.record import Record, Seat
from game.core.session import Session
from tools.benchmarks.duels import play_out

LONG_GAME = 950


@cache
def usual_game(seed: int = 1) -> Session[Table]:
    return play_out(("strong", "casual"), Rules(), seed)


@cache
def long_game() -> Session[Table]:
    """Ten times the usual number of rolls, chosen so that both sides keep hitting."""
    record = Record(ACEY_DEUCEY.name, (Seat("A"), Seat("B")), REAL_DICE, "standard", str(START))
    session, random = Session(ACEY_DEUCEY, record), Random(1)
    while session.rolls < LONG_GAME:
        rolls = random.sample([roll for roll, _ in ROLLS if roll != ONE_TWO], 5)
        plays = [(r, play) for r in rolls for play in legal_plays(session.state.position, r)]
        roll, play = max(plays, key=lambda p: pips(p[1].result.opponent) + random.random())
        actions: list[Action] = [Roll(roll), *play.moves, Done()]
        for action in actions:
            session.play(action)
    return session


def history_of(records: Iterable[Record]) -> str:
    games = (history_file.game_line(one.to_data(), not n) for n, one in enumerate(records))
    return "".join((history_file.OPENING, *games, history_file.closing({})))


def spread(milliseconds: Sequence[float], percentile: int) -> str:
    high = quantiles(milliseconds, n=100, method="inclusive")[percentile - 1]
    return f"median {median(milliseconds):.1f} ms, p{percentile} {high:.1f} ms"
