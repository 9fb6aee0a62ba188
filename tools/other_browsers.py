"""Plays a turn of each game in Firefox and WebKit: `xvfb-run -a python -m tools.other_browsers`.

It needs firefox (or firefox-esr), geckodriver and WebKitGTK's WebKitWebDriver on PATH.
"""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from game.site.build import build
from tools.browser import serving, under

TURNS = {
    "?game=aces&mode=turn&roll=12346,346": ["#primary"] * 2,
    "?game=acey-deucey&mode=turn&roll=6-5": ["#primary", "#place-25", "#place-14", "#primary"],
}


def _program(*names: str) -> str:
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(f"Install {names[0]}.")


def drivers() -> Iterator[WebDriver]:
    firefox = webdriver.FirefoxOptions()
    firefox.binary_location = _program("firefox", "firefox-esr")
    yield webdriver.Firefox(firefox, webdriver.FirefoxService(_program("geckodriver")))
    webkit = webdriver.WebKitGTKOptions()
    mini = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    webkit.binary_location = str(mini or _program("MiniBrowser"))
    webkit.add_argument("--automation")
    yield webdriver.WebKitGTK(webkit, webdriver.WebKitGTKService(_program("WebKitWebDriver")))


def wait_for(driver: WebDriver, selector: str) -> None:
    WebDriverWait(driver, 45).until(lambda _: driver.find_elements("css selector", selector))


def play(driver: WebDriver, taps: list[str]) -> None:
    wait_for(driver, "[data-state=ready]")
    for selector in taps:
        driver.find_element("css selector", selector).click()
    wait_for(driver, "[data-state=over]")


def main() -> None:
    with serving(under("sub", build(relays=()))) as server, serving({}) as blog:
        for driver in drivers():
            with driver:
                name = "{browserName} {browserVersion}".format(**driver.capabilities)
                for query, taps in TURNS.items():
                    address = f"{server.address}sub/{query}"
                    driver.get(address)
                    play(driver, taps)
                    frame = f'<iframe sandbox="allow-scripts" src="{address}&embed=1" height=300>'
                    blog.site = {"index.html": frame.replace(">", " width=320></iframe>").encode()}
                    driver.get(blog.address)
                    driver.switch_to.frame(0)
                    driver.find_element("id", "poster").click()
                    play(driver, taps)
                    print(f"{name}: played {query}, as a page and in a sandboxed frame", flush=True)


if __name__ == "__main__":
    main()
