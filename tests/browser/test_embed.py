"""The player inside other people's pages, served from a second loopback origin."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from game.acey_deucey.position import PLACE_NAMES, Position, counts
from game.learning.course import LESSONS
from game.learning.daily import day_number, index_for
from game.site.server import Handler
from game.site.sources import PACKAGE
from game.text.learning.course import EXERCISES
from tests.browser.conftest import PLAIN_HOST
from tools.browser import serving

ACES = "?game=aces&embed=1&mode=turn&roll=12346,346"
BOARD = "?game=acey-deucey&embed=1&mode=turn&roll=6-5"
TAPS = {ACES: ["#primary"] * 2, BOARD: ["#primary", "#place-25", "#place-14", "#primary"]}


@pytest.fixture
def article(visit):
    """An article at another site, holding some frames."""
    with serving({}) as blog:

        def publish(
            *queries, attributes="", host="127.0.0.1", blog_host="localhost", script="", **options
        ):
            player = visit(start=False, size=(700, 1000), **options)
            home = player.home.replace("127.0.0.1", host)
            frames = (
                f'<iframe src="{home}{q}" {attributes} width=320 height=300></iframe>'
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


def tap_to_play(frame):
    frame.get_by_role("button", name="Tap to play").click()
    frame.wait_for_selector("[data-state=ready]", state="attached")


def pieces(frame):
    """How many pieces the poster shows in each place that has any."""
    frame.wait_for_selector("#poster svg")
    counts = "all => all.map((place) => [place.dataset.place, place.children.length])"
    return {name: n for name, n in frame.locator("[data-place]").evaluate_all(counts) if n}


NO_STORAGE = """if (top != self) for (const name of ["localStorage", "sessionStorage", "caches"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } });
IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError") }"""
FRAMES = {
    "storage blocked": {"script": NO_STORAGE},
    "sandboxed": {"attributes": 'sandbox="allow-scripts"'},
    "plain http": {"host": PLAIN_HOST, "blog_host": PLAIN_HOST},
}


@pytest.mark.parametrize(("kind", "query"), [*zip(FRAMES, (ACES, BOARD, ACES), strict=True)])
def test_a_turn_is_played_in_a_frame_at_another_site(article, kind, query):
    player = article(query, service_workers="allow", **FRAMES[kind])
    frame = player.page.frames[1]
    assert frame.evaluate("isSecureContext") == (kind != "plain http")
    tap_to_play(frame)
    for selector in TAPS[query]:
        frame.wait_for_function("!document.querySelector('[data-settling]')")
        frame.click(selector)
    frame.wait_for_selector("[data-state=over]", state="attached")
    assert frame.get_attribute("#full", "href").endswith(query.replace("&embed=1&mode=turn", ""))


def test_an_untapped_embed_shows_its_position_dice_and_question(article):
    ask = "Is <b>6/2</b> safe?"
    queries = (
        "?game=acey-deucey&amp;amp;embed=1&position=Bar, 6:7,6,1:2/wait:14,20"
        f"&roll=4-3,1-2&ask={ask}",
        "?game=aces&embed=1&position=1,3,2,4,0,6",
        "?game=aces&embed=1&players=A,B,C,computer&roll=1 2 3 4 6",
        "?game=acey-deucey&embed=1&position=%22%3E%3Cscript%3E/99:99",
    )
    board, six, four, nonsense = article(*queries).page.frames[1:]
    badge = 1  # It counts those that are off.
    assert pieces(board) == {
        **{"0 bar": 1, "0 6": 8, "0 1": 2, "0 off": 4 + badge},
        **{"1 wait": 14, "1 20": 1, "roll": 2},
    }
    dice = board.locator("[data-place=roll] > g")
    assert [die.locator("circle").count() for die in dice.all()] == [4, 3]
    assert board.inner_text("#poster-question") == ask
    hands = [pieces(six).get(f"hand {seat}", 0) for seat in range(6)]
    assert (hands, pieces(six)["centre"]) == ([1, 3, 2, 4, 0, 6], 14)
    assert [pieces(four).get(place) for place in ("roll", "hand 0", "hand 3")] == [5, None, 5]
    assert pieces(nonsense).keys() <= {"0 off"}


def test_an_untapped_lesson_shows_its_own_exercise(article):
    queries = ("?page=lessons&lesson=aces-turn", "?page=lessons&lesson=naming-doubles&step=2")
    aces, board = article(*(f"{query}&embed=1" for query in queries)).page.frames[1:]
    assert "hand 0" in pieces(aces)
    task = LESSONS["naming-doubles"][1]
    checkers = sum(n for place, n in pieces(board).items() if place[0] == "0" and place != "0 off")
    assert checkers == sum(counts(Position.parse(task.position).mover))
    assert pieces(board)["roll"] == 2
    assert board.inner_text("#poster-question") == EXERCISES[task.name].task


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_an_untapped_daily_puzzle_is_the_readers_own_days(article, zone):
    frame = article("?page=puzzle&embed=1", timezone_id=zone).page.frames[1]
    today = date.fromisoformat(frame.evaluate("new Date().toLocaleDateString('sv')"))
    lines = (PACKAGE / "learning" / "puzzles.txt").read_text("utf-8").splitlines()
    position = Position.parse(lines[index_for(day_number(today), len(lines))].split()[0])
    expected = {
        f"{seat} {PLACE_NAMES[place]}": count
        for seat, side in enumerate(position)
        for place, count in enumerate(counts(side))
        if count
    }
    shown = {place: n for place, n in pieces(frame).items() if "off" not in place}
    assert shown == expected | {"roll": 2}


@pytest.mark.parametrize("attributes", ["height=150", "sandbox=allow-scripts", "title=Broken"])
def test_a_frame_too_small_or_unable_to_load_keeps_its_poster_and_links_out(
    article, server, attributes
):
    class Closed(Handler):
        open_to_sandboxes = False

    server.RequestHandlerClass = Closed
    server.site = {name: data for name, data in server.site.items() if not name.endswith(".wasm")}
    player = article(BOARD, attributes=attributes)
    player.strict, frame = False, player.page.frames[1]
    if "Broken" in attributes:
        frame.get_by_role("button", name="Tap to play").click()
    link = frame.get_by_role("link")
    expect(link).to_have_attribute("href", BOARD.replace("&embed=1", ""))
    expect(link).to_be_in_viewport(ratio=1)
    assert pieces(frame)["0 wait"] == 15
    assert frame.get_by_role("button").count() == 0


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
    page.frames[1].wait_for_selector("[data-state=ready]", state="attached")
    assert page.evaluate("document.activeElement.tagName") == "INPUT"
    page.mouse.move(100, 100)
    page.mouse.wheel(0, 200)
    page.wait_for_function("scrollY > 0")


def test_an_embed_follows_the_saved_theme_and_saves_nothing(visit):
    player = visit("?game=aces&embed=1", settings={"theme": "dark"})
    player.press("Roll")
    player.sees("#log", "You roll")
    assert player.page.get_attribute("html", "data-theme") == "dark"
    assert player.page.evaluate("Object.keys(localStorage)") == ["aces:/games/dice/:settings"]
    assert player.page.evaluate("indexedDB.databases()") == []


def test_an_author_sees_what_is_typed_and_back_still_leaves_the_page(visit):
    player = visit("?page=embed", size=(1280, 800))
    steps = player.page.evaluate("history.length")
    position = player.page.get_by_label("Position", exact=True)
    position.fill("wait:16/1")
    player.sees("#remark-position", "16 checkers")
    position.clear()
    position.press_sequentially("6,5/4")
    expect(player.page.get_by_label("One line of HTML")).to_have_value(
        re.compile(r'^<iframe src="[^"]+position=6,5/4" title="Play one turn of Acey-Deucey"')
    )
    expect(player.page.frame_locator("iframe").locator("[data-place='1 4'] > g")).to_have_count(1)
    assert player.page.evaluate("history.length") == steps
    assert (player.misfits(), player.violations()) == ({}, [])
