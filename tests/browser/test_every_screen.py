"""Every screen, with twelve long names and large text: all of it fits, and axe finds nothing."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from game.app.routes import PAGES
from game.core.link import write_link
from tools.benchmarks.samples import usual_game

NAMES = (
    "Alexandria Montgomery-Cholmondeley,Alexander Hamilton,Bartholomew Featherstonehaugh,"
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW,Grandma Wilhelmina,Grandpa Maximilian,"
    "山田太郎左衛門之介,Mohammed Abdullah,Josephine Baker,Константин Щербаков,"
    "Great-Aunt Marguerite,William Wordsworth"
).split(",")
TWELVE, TWO = quote(",".join(NAMES)), quote(",".join(NAMES[2:4]))
TIED_OPENING = "33346,64333,13456,22346,44446,11234,55663,23456,66622,11111,22234,55546,13456,22346"
STILL_WORKING = re.compile("Reading your|Looking through|Reviewing")
BUILDERS_WORDS = re.compile("scripted|seeded|fingerprint", re.IGNORECASE)


def go(player, address):
    """Without starting Python again. Each new screen empties the log."""
    player.page.evaluate(
        """(address) => {
            document.querySelector("#log").insertAdjacentHTML("beforeend", "<p id=left hidden>");
            history.pushState(0, "", address || "./");
            dispatchEvent(new PopStateEvent("popstate"));
        }""",
        address,
    )
    player.page.wait_for_selector("#left", state="detached")
    expect(player.page.locator("body")).not_to_contain_text(STILL_WORKING, use_inner_text=True)


def screens(player):
    """Brings up each screen and dialog in turn, and yields its name."""
    page = player.page
    yield "home"
    go(player, f"?page=new&game=aces&players={TWELVE}")
    player.press("Colour and emblem of player 1")
    yield "new"
    go(player, f"?page=new&game=acey-deucey&players={TWO}&rules=five-a-point")
    yield "new board game"
    go(player, f"?game=aces&players={TWELVE}&roll={TIED_OPENING}")
    yield "opening"
    player.press("Roll everyone’s opening hand")
    page.wait_for_selector(".seat .odds")
    yield "first turn"
    for item, name in (("The dice", "dice"), ("Share this game", "share"), ("Settings", "options")):
        player.press("Menu", item)
        yield name
        page.keyboard.press("Escape")
    for button in ("Menu", "Rules"):
        player.press(button)
        yield button.lower()
        page.keyboard.press("Escape")
    go(player, f"?game=aces&players={TWELVE}&position=9{',4' * 11}&roll=112225556")
    player.press("Roll")
    yield "a busy roll"
    go(player, f"?game=aces&players={TWELVE}&rules=last-die-pays&position=1{',0' * 11}&roll=1")
    player.press("Roll")
    player.wait("over")
    yield "standings"
    player.press("Replay")
    player.sees("#title", "Replay")
    yield "replay of Aces"
    go(player, f"?game=acey-deucey&players={TWO}&position=1/6:5&roll=6-5")
    player.press("Roll")
    yield "board"
    page.click("#place-1[aria-label$='can move']")
    player.wait("over")
    yield "result"
    go(player, "#" + write_link(usual_game().shared).lstrip("#"))
    yield "replay"
    for name in sorted(PAGES.keys() - {"home", "new", "replay"}):
        go(player, f"?page={name}")
        yield name
    go(player, "")
    yield "home, with games"


@pytest.mark.parametrize(
    ("settings", "font_size", "sizes"),
    [
        ({"text": "large", "theme": "light"}, 16, [(320, 568), (1280, 800)]),
        ({"theme": "dark"}, 32, [(390, 844), (844, 390)]),
    ],
    ids=["Large", "200%"],
)
def test_every_screen_fits_and_is_accessible(visit, settings, font_size, sizes):
    player = visit(size=sizes[0], settings=settings)
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font_size}})
    found = {}
    for name in screens(player):
        jargon = BUILDERS_WORDS.findall(player.page.inner_text("body"))
        if faults := [*player.misfits(sizes).items(), *player.violations(), *jargon]:
            found[name] = faults
    assert found == {}
