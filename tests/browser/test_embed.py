"""The player inside other people's pages, served from a second loopback origin."""

import re

import pytest
from playwright.sync_api import expect

from game.site.server import Handler
from tests.browser.conftest import PLAIN_HOST
from tools.browser import serving

ACES = "?game=aces&embed=1&mode=turn&roll=12346,346"
BOARD = "?game=acey-deucey&embed=1&mode=turn&roll=6-5"


@pytest.fixture
def article(visit):
    """An article at another site, holding some frames."""
    with serving({}) as blog:

        def publish(*queries, attributes="", host="127.0.0.1", blog_host="localhost", script=""):
            player = visit(start=False, size=(700, 500))
            home = player.home.replace("127.0.0.1", host)
            frames = (
                f'<iframe src="{home}{q}" width=320 height=300 {attributes}></iframe>'
                for q in queries
            )
            page = "<link rel=icon href=data:,><body style=height:200vh><input autofocus><br>"
            page += "".join(frames)
            blog.site = {"index.html": page.encode()}
            player.hosts |= {f"{blog_host}:{blog.server_port}", home.split("/")[2]}
            player.page.add_init_script(script)
            player.page.goto(blog.address.replace("127.0.0.1", blog_host))
            return player

        yield publish


def play_aces_turn(frame):
    frame.get_by_role("button", name="Tap to play").click()
    frame.wait_for_selector("[data-state=ready]")
    for _ in range(2):
        frame.get_by_role("button", name="Roll", exact=True).click()
    frame.wait_for_selector("[data-state=over]")
    frame.get_by_role("button", name="Play another turn").click()
    expect(frame.locator("#prompt")).to_contain_text("Your roll: 5 dice")


NO_STORAGE = """if (top != self) for (const name of ["localStorage", "sessionStorage", "caches"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } });
IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError") }"""
FRAMES = {
    "cross-site": {},
    "storage blocked": {"script": NO_STORAGE},
    "sandboxed": {"attributes": 'sandbox="allow-scripts"'},
    "plain http": {"host": PLAIN_HOST, "blog_host": PLAIN_HOST},
}


@pytest.mark.parametrize("kind", FRAMES)
def test_both_games_play_side_by_side_in_a_frame_that_is(article, kind):
    player = article(ACES, BOARD, **FRAMES[kind])
    if kind == "sandboxed":  # Playwright's own blocking of service workers throws in a sandbox.
        player.page.on(
            "pageerror",
            lambda _: player.problems.pop() if "serviceWorker" in player.problems[-1] else None,
        )
    aces, board = (handle.content_frame() for handle in player.page.query_selector_all("iframe"))
    assert board.evaluate("isSecureContext") == (kind != "plain http")
    play_aces_turn(aces)
    board.get_by_role("button", name="Tap to play").click()
    board.wait_for_selector("[data-state=ready]")
    for selector in ("#primary", "#place-25", "#place-14", "#primary"):
        board.click(selector)
    board.wait_for_selector("[data-state=over]")


def test_an_untapped_embed_costs_under_50_kb_and_takes_neither_focus_nor_scrolling(article, server):
    sent = []

    class Counting(Handler):
        def send_body(self, name, content):
            sent.append(len(self.server.site[name]))  # Before compression: not every host does it.
            super().send_body(name, content)

    server.RequestHandlerClass = Counting
    page = article(BOARD).page
    page.wait_for_load_state("networkidle")
    assert 0 < sum(sent) < 50_000
    assert page.evaluate("document.activeElement.tagName") == "INPUT"
    page.mouse.click(100, 100)
    page.click("input")
    page.frames[1].wait_for_selector("[data-state=ready]")
    assert page.evaluate("document.activeElement.tagName") == "INPUT"
    page.mouse.move(100, 100)
    page.mouse.wheel(0, 200)
    page.wait_for_function("scrollY > 0")


def test_a_demo_never_touches_a_saved_game_and_links_to_the_full_one(visit):
    player = visit("?game=aces&players=A,B,C")
    player.press("Roll")
    before = player.page.evaluate("JSON.stringify(localStorage)")
    for query in (ACES.replace("&embed=1", ""), "?game=aces&embed=1"):
        player.go(query)
        player.press("Roll")
    assert player.page.evaluate("JSON.stringify(localStorage)") == before
    expect(player.page.get_by_role("link", name="Open the full game")).to_have_attribute(
        "href", "?game=aces"
    )


def test_an_author_builds_an_embed_and_is_told_of_a_bad_option(visit):
    player = visit("?page=embed", size=(1280, 800))
    for label, value in (("Position", "wait:16/1"), ("Width", "400px")):
        player.page.select_option("[name=game]", "acey-deucey")
        player.page.get_by_label(label).fill(value)
        player.page.keyboard.press("Tab")
    player.sees("#problem", "“position”: the mover has 16 checkers")
    player.page.get_by_label("Position").fill("6,5/4")
    player.page.keyboard.press("Tab")
    expect(player.page.locator("#snippet")).to_have_value(
        re.compile(
            r'^<iframe src="[^"]+position=6,5/4" title="Play one turn of Acey-Deucey" width="400"'
        )
    )
    expect(player.page.frame_locator("#preview iframe").get_by_text("Tap to play")).to_be_visible()


def test_the_aces_article_has_a_live_example(visit):
    player = visit(start=False)
    player.page.goto(player.home + "aces.html")
    frame = player.page.frame_locator("iframe")
    frame.get_by_role("button", name="Tap to play").click()
    frame.get_by_role("button", name="Roll", exact=True).click()
    expect(frame.locator("#log")).to_contain_text("You roll")
