"""The coach: each level's error rate, and the cost and honesty of reviews and rollouts."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import fmean, median, stdev
from time import process_time

from game.acey_deucey import PRESETS, Rules, Table
from game.acey_deucey.bot.evaluator import shipped
from game.acey_deucey.coach.advice import advise
from game.acey_deucey.coach.brisk import BriskRollout
from game.acey_deucey.coach.progress import Performance
from game.acey_deucey.coach.review import performances, review, summed_up
from game.acey_deucey.coach.rollout import MARGIN
from game.app.acey_deucey.board import study_link
from game.core.record import LEVELS
from game.core.thinking import finish
from tools.benchmarks.duels import play_out

Rows = Iterator[tuple[str, str]]
GAMES_A_ROUND = 8


def _graded_game(level: str, rules: Rules, seed: int) -> Performance:
    found = finish(review(play_out((level, "strong"), rules, seed), shipped(rules)))
    return performances(found, str(rules))[0]


def level_rows(rules: Rules, games: int) -> Rows:
    """Each level against Strong, and how often a single game earns the level's own grade."""
    with ProcessPoolExecutor() as pool:
        for level in LEVELS:
            each = list(pool.map(partial(_graded_game, level, rules), range(games)))
            margin = 1.96 * stdev(one.error_rate or 0 for one in each) / sqrt(games)
            own = fmean(one.level == level for one in each)
            rate = f"{Performance.over(each).error_rate:.3f} ± {margin:.3f}"
            yield (
                f"{level.title()}, {rules}",
                f"{rate}; own grade in {own:.0%} of {games} games",
            )


def measure_levels(rounds: int) -> Rows:
    for rules in PRESETS.values():
        yield from level_rows(rules, GAMES_A_ROUND * rounds)


def _review_seconds(rules: Rules, seed: int) -> float:
    session, start = play_out(("casual", "strong"), rules, seed), process_time()
    found = finish(review(session, shipped(rules)))
    for seat in (0, 1):
        summed_up(found, seat)
    return process_time() - start


def _rollout_seconds(table: Table) -> float:
    rules, start = table.rules, process_time()
    advice = finish(advise(table.position, table.roll, rules, shipped(rules), count=2))
    finish(BriskRollout([one.line for one in advice], rules).run(shipped(rules), lambda: None))
    return process_time() - start


def measure(rounds: int) -> Rows:
    for name, rules in PRESETS.items():
        seconds = [_review_seconds(rules, seed) for seed in range(2 * rounds)]
        yield f"A whole review, {name}", _spread(seconds)
    seconds = [*map(_rollout_seconds, _decisions(2 * rounds))]
    yield f"Two plays rolled out to ±{MARGIN}, one core", _spread(seconds)


def measure_rollouts_in_the_page(rounds: int) -> Rows:
    from game.site.build import build
    from tools.benchmarks.page import Phone
    from tools.browser import chromium, serving

    with serving(build(relays=())) as server, chromium() as browser:
        phone, seconds = Phone(browser, server.address, 1), []
        for table in _decisions(rounds):
            page = phone.open(study_link(table))
            page.wait_for_selector(".ranked li")
            page.evaluate("until('.rollout progress', '#primary')")
            seconds.append(page.evaluate("until('.rollout:not(:has(progress))')") / 1000)
    yield f"Two plays to ±{MARGIN}", _spread(seconds, "s")


def _decisions(count: int) -> list[Table]:
    """Rolls with a choice of play, spread evenly over a game."""
    found = finish(review(play_out(("strong", "strong"), Rules(), 1), shipped(Rules())))
    tables = [one.roll.rolled for one in found if one.is_rated]
    return [tables[(2 * n + 1) * len(tables) // (2 * count)] for n in range(count)]


def _spread(seconds: list[float], unit: str = "s of CPU") -> str:
    return f"median {median(seconds):.2f} {unit}, worst {max(seconds):.2f} s, of {len(seconds)}"
