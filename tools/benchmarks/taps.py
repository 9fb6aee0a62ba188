"""How soon a tap is answered, side by side with release 1.1."""

from collections import defaultdict
from statistics import fmean

from game.site.build import build
from tools.benchmarks.page import Phone, Rows
from tools.benchmarks.samples import spread
from tools.browser import chromium, serving
from tools.earlier import Earlier

TABLES = {
    "The board": ("?game=acey-deucey&players=A,B", 120),
    "Aces, 12 seats": ("?game=aces&players=A,B,C,D,E,F,G,H,I,J,K,L&rules=last-die-wins", 40),
}
_EARLIER_TAPS = """
import sys
from tools.benchmarks.page import Phone, build, chromium, serving

with serving(build()) as server, chromium() as browser:
    for question in sys.stdin:
        query, slowdown, script = question.split()
        page = Phone(browser, server.address, int(slowdown)).open(query)
        taps = page.evaluate(script)["taps"]
        page.close()
        print(*taps, flush=True)
"""


def measure(rounds: int) -> Rows:
    """Each round has dice of its own. Full speed gets one round."""
    earlier = Earlier(_EARLIER_TAPS)
    with serving(build(relays=())) as server, chromium() as browser:
        for slowdown, seeds in ((4, rounds), (1, 1)):
            for table, (address, count) in TABLES.items():
                found: dict[str, list[float]] = defaultdict(list)
                for seed in range(1, seeds + 1):
                    query, script = f"{address}&seed={seed}", f"tapAbout({count},100)"
                    found["earlier"] += map(float, earlier.ask(query, slowdown, script))
                    page = Phone(browser, server.address, slowdown).open(query)
                    for kind, times in page.evaluate(script).items():
                        found[kind] += times
                    page.close()
                name = table + ", 4x throttle" * (slowdown > 1)
                yield f"{name}: a tap", spread(found["taps"], 95)
                yield f"{name}: a tap in 1.1", spread(found["earlier"], 95)
                yield f"{name}: its chores", spread(found["chores"], 95)
                yield f"{name}: frames a second", f"{1000 / fmean(found['gaps']):.0f}"
