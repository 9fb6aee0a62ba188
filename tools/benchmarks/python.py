"""Each feature through Python, and through the `aces` command."""

import gc
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from time import perf_counter

from game import aces
from game.acey_deucey import best_turn
from game.acey_deucey.bot.evaluator import shipped
from game.acey_deucey.coach.advice import advise
from game.acey_deucey.coach.review import review
from game.catalogue import open_record
from game.core.record import LEVELS
from game.core.thinking import finish
from game.core.transcript import write_transcript
from tools.benchmarks.samples import long_game, spread, usual_game


def _milliseconds(work: Callable[[], object]) -> float:
    started = perf_counter()
    work()
    return (perf_counter() - started) * 1000


def _once(work: Callable[[], object]) -> str:
    gc.collect()  # Or a single run may pay for the garbage of the rows before it.
    return f"{_milliseconds(work):,.0f} ms"


def measure_python(_rounds: int) -> Iterator[tuple[str, str]]:
    steps = [(game, n) for game in map(usual_game, (2, 3)) for n in range(len(game.history))]
    tables = [game.state_at(n + 1) for game, n in steps if game.state_at(n).phase == "roll"]
    for level in LEVELS:
        times = [_milliseconds(partial(best_turn, t.position, t.roll, level)) for t in tables]
        yield f"`best_turn`, {level}", spread(times, 99)
    evaluator = shipped(tables[0].rules)
    hints = (
        partial(finish, advise(t.position, t.roll, t.rules, evaluator, depth=1)) for t in tables
    )
    yield "Hint", spread([*map(_milliseconds, hints)], 99)
    for name, game in (("usual game", usual_game()), ("ten times as long", long_game())):
        yield f"Review, {name}", _once(partial(finish, review(game, evaluator)))
        yield f"Open text, {name}", _once(partial(open_record, write_transcript(game)))
    for seats in (3, 12):
        table = aces.Table.parse(",".join("5" * seats))
        yield f"Aces odds, {seats} players", _once(partial(aces.odds, table))


def measure_command(_rounds: int) -> Iterator[tuple[str, str]]:
    def command(*arguments: str | Path) -> str:
        line = [sys.executable, "-m", "game.site", *arguments]
        return _once(partial(subprocess.run, line, capture_output=True))

    yield "`aces hint`, an opening 4-3", command("hint", "wait:15/wait:15", "4-3")
    crowded = "wait:5,23,22,20,19,17,15,13,11,9,8/wait:12,22,20,18"
    yield "`aces hint`, 1-2 with scattered checkers", command("hint", crowded, "1-2")
    with tempfile.TemporaryDirectory() as folder:
        for name, game in (("usual game", usual_game()), ("ten times as long", long_game())):
            Path(folder, "game.txt").write_text(write_transcript(game), "utf-8")
            yield f"`aces verify`, {name}", command("verify", Path(folder, "game.txt"))
            yield f"`aces review`, {name}", command("review", Path(folder, "game.txt"))
        yield "`aces build`, packages already fetched", command("build", Path(folder, "site"))
