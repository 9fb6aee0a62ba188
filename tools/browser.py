"""Finds and starts Chromium, and serves sites to it, for tests and benchmarks."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from game.site.build import Site
from game.site.server import Handler, Server

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]


def installed_chromium() -> str | None:
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    """The system's Chromium or Chrome, or else Playwright's own."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=installed_chromium(), args=[*QUIET, *flags]
        )


def throttle(page: Page, cpu: int, megabits: float = 0) -> CDPSession:
    """Slow a page's processor by a factor, and its network to a rate."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": cpu})
    devtools.send("Network.enable")
    if megabits:
        rate = megabits * 1e6 / 8
        link = {
            "offline": False,
            "latency": 40,
            "downloadThroughput": rate,
            "uploadThroughput": rate,
        }
        devtools.send("Network.emulateNetworkConditions", link)
    return devtools


@contextmanager
def serving(site: Site, handler: type[Handler] = Handler) -> Iterator[Server]:
    with Server(site, 0, handler) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def at_path(path: str, site: Site) -> Site:
    return {f"{path}/{name}": content for name, content in site.items()}


if __name__ == "__main__" and not installed_chromium():
    fetch = [sys.executable, "-m", "playwright", "install", "chromium"]
    if subprocess.run(fetch, capture_output=True).returncode:
        sys.exit("Install Chromium or Google Chrome, or set CHROMIUM to its path.")
