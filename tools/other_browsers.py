"""Plays the site in Firefox and WebKit: `xvfb-run -a python -m tools.other_browsers [BROWSER...]`.

In each it finishes both games with a reload in mid-game, plays a turn in a sandboxed frame, and
starts again with the server gone. It needs firefox (or firefox-esr), geckodriver and WebKitGTK's
WebKitWebDriver on PATH.
"""

import shutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from game.site.build import Site, build
from tools.browser import at_path, serving

ACES = "?game=aces&players=A,B,C&position=2,1,1&seed=5"
BOARD = "?game=acey-deucey&level=expert&position=8,3/19,4&seed=1"
ONE_TURN = "?game=acey-deucey&embed=1&mode=turn&position=9,8/5&roll=6-5"
# What there is to tap, the most pressing first.
CHOICES = (
    "#choices button",
    "#places :is([aria-label$=' here'], [aria-label$='bear off'])",
    "#places [aria-label$='can move']",
    "#primary:not([aria-disabled])",
)
# A driver's click cannot tell when a page has been drawn, so this says when it is safe to make one.
NEXT = """const root = document.documentElement;
if (root.dataset.state == "over") return "over";
if (root.dataset.state == "ready" && !document.querySelector("[data-settling]"))
  return arguments[0].map((selector) => document.querySelector(selector)).find(Boolean);"""
WITHOUT_ANIMATION = "localStorage['aces:/sub/:settings'] = JSON.stringify({ speed: 'off' })"
HAS_SNAPSHOT = "return caches.keys().then((names) => names.some((n) => n.endsWith('snapshot')))"
RESOURCES = "return performance.getEntriesByType('resource').map((entry) => entry.name).join()"
SAVED = """const id = new URLSearchParams(location.search).get("id");
return JSON.parse(localStorage[`aces:/sub/:recent:${id}`]).record.actions"""


def _program(*names: str) -> str:
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(f"Install {names[0]}.")


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox", "firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def webkit() -> WebDriver:
    options = webdriver.WebKitGTKOptions()
    mini = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    options.binary_location = str(mini or _program("MiniBrowser"))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(_program("WebKitWebDriver")))


BROWSERS: dict[str, Callable[[], WebDriver]] = {"firefox": firefox, "webkit": webkit}


def wait_for(driver: WebDriver, script: str, *arguments: object) -> Any:
    waiting = WebDriverWait(driver, 90, poll_frequency=0.1)
    return waiting.until(lambda _: driver.execute_script(script, *arguments), script)


def play(driver: WebDriver, taps: int | None = None) -> None:
    """Tap whatever is on offer: so many times, or else to the end."""
    for _ in range(taps or 500):
        if (target := wait_for(driver, NEXT, CHOICES)) == "over":
            return
        try:
            target.click()
        except (ElementClickInterceptedException, StaleElementReferenceException):
            continue  # The page moved on between the look and the tap.
    if not taps:
        sys.exit(f"{driver.current_url} does not end.")


def finish_with_a_reload(driver: WebDriver, address: str) -> None:
    driver.get(address)
    play(driver, taps=1)
    before, address = driver.execute_script(SAVED), driver.current_url
    driver.refresh()  # Perhaps before the tap's frame, and so before its save.
    wait_for(driver, NEXT, CHOICES)
    after = driver.execute_script(SAVED)
    if not (after and after.startswith(before)) or driver.current_url != address:
        sys.exit(f"A reload lost the game at {address}.")
    play(driver)


def steps(driver: WebDriver, site: Site) -> Iterator[str]:
    with serving(at_path("sub", site)) as server, serving({}) as blog:
        home = f"{server.address}sub/"
        driver.get(f"{home}icons/icon.svg")  # Any address there will do, to reach its storage.
        driver.execute_script(WITHOUT_ANIMATION)
        for name, query in (("Aces", ACES), ("Acey-Deucey", BOARD)):
            finish_with_a_reload(driver, home + query)
            yield f"finished {name}, with a reload in mid-game"
        wait_for(driver, "return document.documentElement.dataset.offline == 'ready'")
        wait_for(driver, HAS_SNAPSHOT)

        frame = f'sandbox="allow-scripts" src="{home}{ONE_TURN}" width="320" height="300"'
        blog.site = {"index.html": f"<iframe {frame}></iframe>".encode()}
        driver.get(blog.address)
        driver.switch_to.frame(0)
        wait_for(driver, "return document.getElementById('poster-picture').shadowRoot != null")
        driver.find_element("id", "poster-tap").click()
        play(driver)
        yield "played a turn in a sandboxed frame"
        server.site = {}  # A connection that is kept alive would outlast the server.

    driver.get(home + BOARD.replace("seed=1", "seed=2"))
    play(driver)
    way = "a normal start" if "/library.bin" in driver.execute_script(RESOURCES) else "its snapshot"
    yield f"finished a game with the server gone, from {way}"


def main(names: list[str]) -> None:
    if not set(names) <= BROWSERS.keys():
        sys.exit(f"The browsers are {' and '.join(BROWSERS)}.")
    site = build(relays=())
    for name in names or BROWSERS:
        with BROWSERS[name]() as driver:
            browser = "{browserName} {browserVersion}".format(**driver.capabilities)
            for step in steps(driver, site):
                print(f"{browser}: {step}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
