"""Each feature through the page, on a phone-sized screen, at full speed and with 4x throttle."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from playwright.sync_api import Browser, Page

from game.core.link import write_link
from game.core.record import LEVELS
from game.site.build import build
from tools.benchmarks.samples import history_file, long_game, spread, usual_game
from tools.browser import chromium, serving, throttle

Rows = Iterator[tuple[str, str]]
EVENING = 40
TWELVE = "?game=aces&players=A,B,C,D,E,F,G,H,I,J,K,L&rules=last-die-wins&seed=1"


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


def _taps(phone: Phone) -> Rows:
    for name, query in (
        ("Acey-Deucey", "?game=acey-deucey&players=A,B&seed=1"),
        ("Aces, 12 seats", TWELVE),
    ):
        found = phone.open(query).evaluate("tapAbout(120, 100)")
        yield f"Tap, {name}", spread(found["taps"], 95)
        yield f"Drawing a frame, {name}", spread(found["draws"], 95)
    for name, gap in (("a roll a second", 1000), ("ten rolls a second", 100)):
        found = phone.open(TWELVE).evaluate(f"tapAbout({10_000 // gap}, {gap})")
        # The dice never come to rest at either pace, so every gap is within an animation.
        yield f"Frames a second, Aces, 12 seats, {name}", f"{1000 / fmean(found['gaps']):.0f}"


def _thinking(phone: Phone) -> Rows:
    for level in LEVELS:
        times = []
        for seed in range(2 if level == "expert" else 1):
            query = f"?game=acey-deucey&players={level},{level}&seed={seed}"
            page = phone.open(query.replace(f"={level},", "=A,"), speed="off")
            page.evaluate("q => { localStorage.clear(); history.pushState(0, '', q) }", query)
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
        yield f"Hint, {name}", _timed(page, "#panel li", "#hint")
    for seats in (3, 12):
        position = ",".join("5" * seats)
        page = phone.open(f"?game=aces&position={position}&roll=23346", odds=True, speed="off")
        yield f"Aces odds, {seats} players", _timed(page, ".seat small", "#primary")


def _records(phone: Phone) -> Rows:
    for name, game in (("usual game", usual_game()), ("ten times as long", long_game())):
        page = phone.open("")
        save = json.dumps(game.record._replace(actions=game.record.actions[:-3]).to_data())
        page.evaluate("text => localStorage['aces:/:game:acey-deucey'] = text", save)
        yield (
            f"Restore, {name}",
            _timed(page, "[data-screen=table]", "[data-do='resume acey-deucey']"),
        )
        page.evaluate("link => { location.hash = link }", write_link(game.shared))
        steps = page.evaluate("Promise.all(['.graph', '#panel ol'].map((part) => until(part)))")
        yield f"Open a link, to its graph, {name}", f"{steps[0]:,.0f} ms"
        yield f"Open a link, to its whole review, {name}", f"{steps[1]:,.0f} ms"


def _history(phone: Phone) -> Rows:
    page = phone.open("?page=history")
    page.set_input_files(
        "[type=file]", {"name": "history.json", "mimeType": "", "buffer": history_file().encode()}
    )
    yield "Import 1,000 games, replaying each", _timed(page, ".games li")
    page.evaluate("document.querySelector('.games').remove()")
    yield "Open History with 1,000 games", _timed(page, ".games li", "[data-do=history]")


def _evening(phone: Phone) -> Rows:
    page = phone.open("?game=acey-deucey&players=strong,casual", speed="off")
    for game in range(1, EVENING + 1):
        page.wait_for_selector(".card")
        if game % 10 == 0:
            heap, objects = page.evaluate("pythonMemory()")
            phone.devtools.send("HeapProfiler.collectGarbage")
            script = phone.devtools.send("Runtime.getHeapUsage")["usedSize"]
            sizes = f"WebAssembly {heap / 1e6:.0f} MB, JavaScript {script / 1e6:.1f} MB"
            yield f"Memory after {game} games", f"{sizes}, {objects:,} Python objects"
        page.click(".card .primary")


def measure(_rounds: int) -> Rows:
    with serving(build(relays=())) as server, chromium() as browser:
        for slowdown in (1, 4):
            phone = Phone(browser, server.address, slowdown)
            for part in (_taps, _thinking, _records, _history):
                yield from ((name + ", 4x throttle" * (slowdown > 1), n) for name, n in part(phone))
        yield from _evening(Phone(browser, server.address, 1))
