import pytest

from tests.browser.player import Player
from tools.browser import at_path, chromium, serving

PLAIN_HOST = "plain.test"  # Resolved to loopback by the browser, yet not a secure context.


@pytest.fixture(scope="session")
def browser():
    with chromium(f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1") as started:
        yield started


@pytest.fixture
def server(site):
    with serving(at_path("games/dice", site)) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens the built site under a sub-path. A console error or foreign request fails it."""
    players = []

    def open_page(query="", size=(390, 844), settings=(), start=True, beside=None, **options):
        context = beside.page.context if beside else None
        context = context or browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            **{"service_workers": "block"} | options,
        )
        player = Player(context.new_page(), server.address + "games/dice/", dict(settings))
        players.append(player)
        if start:
            player.go(query)
        return player

    yield open_page
    problems = [problem for player in players for problem in player.problems if player.strict]
    for player in players:
        player.page.context.close()
    assert problems == []
