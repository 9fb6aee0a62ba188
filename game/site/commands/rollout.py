"""Compare plays of an Acey-Deucey roll by playing on from each, on every core."""

import signal
from argparse import ArgumentParser
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from math import inf
from multiprocessing import Pool

from game.acey_deucey import Rules, Table
from game.acey_deucey.bot.chances import Chances
from game.acey_deucey.bot.evaluator import shipped
from game.acey_deucey.bot.lines import Line
from game.acey_deucey.coach.advice import Advice, advise
from game.acey_deucey.coach.retrace import line_played
from game.acey_deucey.coach.rollout import HORIZON, MARGIN, Tally, Trials
from game.acey_deucey.coach.written import read_play
from game.acey_deucey.setup import playable
from game.core.thinking import finish
from game.site import studying
from game.site.studying import number
from game.text import rollout as text
from game.text.coach import caveat

MOST_TRIALS = 100_000


def add_arguments(parser: ArgumentParser) -> None:
    studying.add_roll_arguments(parser)
    add = parser.add_argument
    add("--play", dest="plays", metavar="PLAY", action="append", default=[], help="repeatable")
    add("--top", type=number(int, 1, 20), default=3, help="without --play: the best so many")
    add("--margin", type=number(float, 0.01, 15), default=MARGIN, help="stop within these points")
    add("--trials", type=number(int, 2, MOST_TRIALS), default=0, help="or after so many trials")
    add("--horizon", type=number(int, 0, 1000), default=HORIZON, help="rolls a trial; 0 for all")
    add("--seed", type=int, default=0, help="another seed gives other dice")


def run(
    position: str,
    roll: str,
    rules: str,
    as_json: bool,
    plays: list[str],
    top: int,
    margin: float,
    trials: int,
    horizon: int,
    seed: int,
) -> None:
    table = studying.table_after(position, roll, rules)
    playable(table.rules, table.position)
    advice, tally = _candidates(table, plays, top), Tally(margin, trials)
    lines = tuple(one.line for one in advice)
    _fill(tally, partial(_trial, lines, table.rules, horizon or inf, seed))
    results = sorted(zip(advice, tally.estimates(), strict=True), key=lambda pair: pair[1].cost)
    if as_json:
        data = [
            studying.advice_data(one) | found.chances._asdict() | found._asdict()
            for one, found in results
        ]
        for play in data:
            del play["chances"]
        method = {"trials": tally.trials, "horizon": horizon, "seed": seed}
        extra = {"caveat": caveat(table.rules), "plays": data}
        studying.print_json(studying.table_data(table) | method | extra)
        return
    width = max(len(str(one.turn)) for one in advice)
    for rank, (one, found) in enumerate(results, 1):
        print(f"{rank}. {one.turn!s:{width}}  {text.figures(found)}  {text.comparison(found)}")
    print(f"{text.method(tally.trials, horizon or inf)} {caveat(table.rules)}".strip())


def _candidates(table: Table, plays: Sequence[str], top: int) -> list[Advice]:
    lines = [finish(line_played(table, read_play(table, play)[-1])) for play in plays]
    count, rules = 0 if lines else top, table.rules
    return finish(advise(table.position, table.roll, rules, shipped(rules), count, 1, lines))


def _fill(tally: Tally, trial: "partial[list[Chances]]") -> None:
    """Trials are added in order, so the result does not depend on the number of cores."""
    deaf = (signal.SIGINT, signal.SIG_IGN)
    with Pool(None, signal.signal, deaf) as pool, studying.progress_line(text.ROLLING_OUT) as show:
        show(0)
        with suppress(KeyboardInterrupt):  # Ctrl+C stops, and prints what there is.
            for results in pool.imap(trial, range(MOST_TRIALS)):
                tally.add(results)
                show(tally.progress)
                if tally.is_done:
                    break
    if tally.trials < 2:
        raise KeyboardInterrupt


def _trial(
    lines: tuple[Line, ...], rules: Rules, horizon: float, seed: int, trial: int
) -> list[Chances]:
    return finish(_trials(lines, rules, horizon, seed).play(trial))


@cache
def _trials(lines: tuple[Line, ...], rules: Rules, horizon: float, seed: int) -> Trials:
    return Trials(lines, rules, shipped(rules), horizon, seed)
