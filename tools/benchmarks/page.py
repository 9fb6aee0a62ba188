"""Each feature through the page, on a phone-sized screen, at full speed and with 4x throttle."""

import json
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from playwright.sync_api import Browser, Page

from game.core.link import write_link
from game.core.record import LEVELS, new_id
from game.site.build import build
from tools.benchmarks.samples import history_of, long_game, spread, usual_game
from tools.browser import chromium, serving, throttle

Rows = Iterator[tuple[str, str]]
EVENING = 40
REVIEWED = "#panel .graph"


class Phone:
    def __init__(self, browser: Browser, home: str, slowdown: int) -> None:
        self.browser, self.home, self.slowdown = browser, home, slowdown

    def open(self, query: str, **settings: object) -> Page:
        for context in self.browser.contexts:
            context.close()
        page = self.browser.new_page(
            viewport={"width": 390, "height": 844}, device_scale_factor=2, service_workers="block"
        )
        page.set_default_timeout(600_000)
        page.add_init_script(path=Path(__file__).with_name("probes.js"))
        page.add_init_script(f"localStorage['aces:/:settings'] = '{json.dumps(settings)}'")
        page.goto(self.home + query)
        page.wait_for_selector("[data-state=ready]")
        page.wait_for_timeout(2000)  # The browser is still compiling Python's WebAssembly.
        self.devtools = throttle(page, self.slowdown)
        return page


def _timed(page: Page, until: str, tap: str = "") -> str:
    return f"{page.evaluate('([u, t]) => until(u, t)', [until, tap]):,.0f} ms"


def _thinking(phone: Phone) -> Rows:
    for level in LEVELS:
        times = []
        for seed in range(2 if level == "expert" else 1):
            query = f"?game=acey-deucey&players={level},{level}&seed={seed}"
            page = phone.open(query.replace(f"={level},", "=A,"), speed="off")
            page.evaluate("q => { timeThoughts(); history.pushState(0, '', q) }", query)
            page.evaluate("dispatchEvent(new Event('popstate'))")
            page.wait_for_selector("[data-state=over]")
            times += page.evaluate("thoughts")
        yield f"Thinking, {level}", spread(times, 99)
    crowded = "wait:5,23,22,20,19,17,15,13,11,9,8/wait:12,22,20,18"
    for name, options in (
        ("an opening 4-3", "4-3"),
        ("a scattered 1-2", f"1-2&position={crowded}"),
    ):
        page = phone.open(f"?game=acey-deucey&roll={options}")
        page.click("#primary")
        yield f"Hint, {name}", _timed(page, ".advice", "#tools > :nth-child(2)")
    for seats in (3, 12):
        position = ",".join("5" * seats)
        page = phone.open(f"?game=aces&position={position}&roll=23346", odds=True, speed="off")
        yield f"Aces odds, {seats} players", _timed(page, ".odds", "#primary")


def _records(phone: Phone) -> Rows:
    for name, game in (("usual game", usual_game()), ("ten times as long", long_game())):
        page = phone.open("?page=history", speed="off")
        unfinished = game.record._replace(actions=game.record.actions[:-3], id=new_id())
        file = history_of([unfinished]).encode()
        page.set_input_files("[type=file]", {"name": "games.json", "mimeType": "", "buffer": file})
        page.wait_for_selector(f"a[href*='{unfinished.id}']")
        resume = f"a[href*='{unfinished.id}']"
        yield f"Restore, {name}", _timed(page, "[data-screen=table]", resume)
        page.evaluate("link => { location.hash = link }", write_link(game.shared))
        yield f"Open a link, to its whole review, {name}", _timed(page, REVIEWED)


def _evening(phone: Phone) -> Rows:
    page = phone.open("?game=acey-deucey&players=strong,casual", speed="off")
    for game in range(1, EVENING + 1):
        page.wait_for_selector("[data-state=over]")
        if game % 10 == 0:
            heap, objects = page.evaluate("pythonMemory()")
            phone.devtools.send("HeapProfiler.collectGarbage")
            script = phone.devtools.send("Runtime.getHeapUsage")["usedSize"]
            sizes = f"WebAssembly {heap / 1e6:.0f} MB, JavaScript {script / 1e6:.1f} MB"
            yield f"Memory after {game} games", f"{sizes}, {objects:,} Python objects"
        page.click("#primary")
        page.wait_for_selector("[data-state=ready]")


def measure_features(_rounds: int) -> Rows:
    with serving(build(relays=())) as server, chromium() as browser:
        for slowdown, part in product((1, 4), (_thinking, _records)):
            rows = part(Phone(browser, server.address, slowdown))
            yield from ((name + ", 4x throttle" * (slowdown > 1), n) for name, n in rows)


def measure_memory(_rounds: int) -> Rows:
    with serving(build(relays=())) as server, chromium() as browser:
        yield from _evening(Phone(browser, server.address, 1))
