"""Time until the game answers, against a stock PyScript page that only answers a button."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator
from statistics import median
from typing import ClassVar

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from game.site.build import Site, build
from game.site.server import Handler
from game.site.sources import node_modules
from tools.browser import QUIET, at_path, installed_chromium, serving, throttle

STOCK_PAGE = b"""<!doctype html><html data-state="loading"><meta charset="utf-8">
<link rel="stylesheet" href="core.css"><script type="module" src="core.js"></script>
<button id="roll">Roll</button>
<script type="py" config='{"interpreter": "./pyodide.mjs"}'>
from pyscript import document, when

@when("click", "#roll")
def roll(event):
    event.target.textContent = "Rolled"

document.documentElement.dataset.state = "ready"
</script>"""
STOPWATCH = """window.answers = new Promise((resolve) => new MutationObserver(() => {
  if (document.documentElement?.dataset.state === "ready") resolve(performance.now());
}).observe(document, { attributes: true, subtree: true, attributeFilter: ["data-state"] }));"""
HAS_SNAPSHOT = """async () => { for (;;) {
  const name = (await caches.keys()).find((name) => name.endsWith("snapshot"));
  if (name && (await (await caches.open(name)).keys()).length) return;
  await new Promise((resolve) => setTimeout(resolve, 200));
} }"""
PAGES = {"stock": "stock/", "game": "game/?game=acey-deucey"}
CONDITIONS = {"full speed": (1, 0), "4x CPU throttle, 9 Mbit/s": (4, 9)}


class Counting(Handler):
    sent: ClassVar[dict[str, int]] = {}

    def send_body(self, name: str, content: bytes) -> None:
        self.sent[name] = len(content)
        super().send_body(name, content)


def _stock_site() -> Site:
    folders = (node_modules() / "pyodide", node_modules() / "@pyscript" / "core" / "dist")
    files = {path.name: path.read_bytes() for folder in folders for path in folder.glob("*.*")}
    return files | {"index.html": STOCK_PAGE}


def _visit(context: BrowserContext, address: str, condition: str) -> tuple[float, int]:
    """Milliseconds until the page answers, and the bytes that it had been sent by then."""
    page = context.new_page()
    page.add_init_script(STOPWATCH)
    devtools = throttle(page, *CONDITIONS[condition])
    Counting.sent.clear()
    page.goto(address, wait_until="commit")
    time: float = page.evaluate("answers")
    begun = page.evaluate(
        "t => performance.getEntries().filter(e => e.startTime < t).map(e => e.name)", time
    )
    sent = sum(
        size
        for name, size in Counting.sent.items()
        if name.endswith("index.html") or any(entry.endswith(name) for entry in begun)
    )
    devtools.detach()
    if "/game/" in address:
        page.evaluate(HAS_SNAPSHOT)
    page.wait_for_timeout(1500)  # Both pages get time to fill the browser's code cache.
    page.close()
    return time, sent


def _visits(playwright: Playwright, address: str, condition: str) -> list[tuple[float, int]]:
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=installed_chromium(), args=QUIET
        )
        context.pages[0].wait_for_timeout(2000)  # A browser is busy for a while after it starts.
        visits = [_visit(context, address, condition) for _ in ("first", "return")]
        context.close()
    return visits


def measure(rounds: int) -> Iterator[tuple[str, str]]:
    site = at_path("stock", _stock_site()) | at_path("game", build(relays=()))
    with serving(site, Counting) as server, sync_playwright() as playwright:
        for address in PAGES.values():  # The server gzips each file the first time it is asked.
            _visits(playwright, server.address + address, "full speed")
        for condition in CONDITIONS:
            runs = defaultdict(list)
            for _ in range(rounds):
                for name, address in PAGES.items():
                    runs[name].append(_visits(playwright, server.address + address, condition))
            for visit, label in enumerate(("First", "Return")):
                stock, game = (median(run[visit][0] for run in runs[name]) for name in PAGES)
                yield (
                    f"{label} visit, {condition}",
                    f"{game / stock:.2f}x ({game:.0f} ms, stock {stock:.0f})",
                )
        stock, game = (runs[name][0][0][1] / 1e6 for name in PAGES)
        yield "Transferred by then, first visit", f"{game:.2f} MB (stock {stock:.2f})"
