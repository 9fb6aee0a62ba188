"""Import, History, the home screen and export in the page, with a great many games."""

import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from time import perf_counter

from playwright.sync_api import Page

from game.core.record import Seat, id_from
from game.site.build import build
from tools.benchmarks.samples import history_of, usual_game
from tools.browser import QUIET, chromium, installed_chromium, serving

SIZES = 1_000, 10_000
# The longest wait between two ticks of a timer is the longest that a tap would have waited.
PROBE = """{
  let last = performance.now();
  window.watch = () => Object.assign(window, { longest: 0, steps: new Set() });
  watch();
  setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    const bar = document.querySelector("#task progress");
    if (bar) steps.add(bar.value);
  }, 4);
}"""
IS_DONE = "w => document.body.textContent.includes(w) && !document.querySelector('#task progress')"


def many_games(count: int) -> str:
    """Twenty different whole games of Acey-Deucey, each under many ids and names."""
    games = [usual_game(seed).record for seed in range(20)]
    return history_of(
        games[n % 20]._replace(
            id=id_from(str(n)),
            seats=(Seat(f"Player {n}"), Seat("Bosun", "casual")),
            started=f"2026-{n % 12 + 1:02}-{n % 28 + 1:02}T12:{n % 60:02}:00Z",
        )
        for n in range(count)
    )


def measure(_rounds: int, sizes: tuple[int, ...] = SIZES) -> Iterator[tuple[str, str]]:
    with serving(build(())) as server, chromium() as browser:
        for count in sizes:
            # A profile on disk, since a private window keeps its database in memory.
            with tempfile.TemporaryDirectory() as folder:
                file = Path(folder, "history.json")
                file.write_text(many_games(count))
                with browser.browser_type.launch_persistent_context(
                    Path(folder, "profile"),
                    executable_path=installed_chromium(),
                    args=QUIET,
                    viewport={"width": 390, "height": 844},
                    service_workers="block",
                ) as context:
                    yield from _rows(context.new_page(), server.address, file, count)


def _rows(page: Page, home: str, file: Path, count: int) -> Iterator[tuple[str, str]]:
    page.set_default_timeout(3_600_000)
    page.add_init_script(PROBE)
    page.goto(home + "?page=history")
    page.get_by_text("No games yet").wait_for()
    page.wait_for_timeout(2000)  # The browser is still compiling Python's WebAssembly.

    def until(words: str) -> None:
        page.wait_for_function(IS_DONE, arg=words, polling=100)

    def restore(news: str) -> None:
        page.set_input_files("[type=file]", file)
        until(news)

    def reopen() -> None:
        page.get_by_role("link", name="History", exact=True).click()
        until(f"{count:,} games")

    def leave() -> None:
        page.get_by_role("link", name="Back").click()
        until("Next game")

    def export() -> None:
        with page.expect_download():
            page.get_by_role("button", name="Export").click()
        until(f"Exported {count:,} games")

    tasks: dict[str, Callable[[], None]] = {
        "Import": lambda: restore(f"Added {count:,} games"),
        "Home screen's list": leave,
        "History": reopen,
        "Export": export,
        "Import again": lambda: restore(f"{count:,} games were already here"),
    }
    for name, task in tasks.items():
        page.evaluate("watch() && 0")
        began = perf_counter()
        task()
        seconds = perf_counter() - began
        longest, steps = page.evaluate("[longest, steps.size]")
        figures = f"{seconds:.1f} s, longest freeze {longest:.0f} ms, {steps} steps of progress"
        yield f"{name}, {count:,} games", figures
