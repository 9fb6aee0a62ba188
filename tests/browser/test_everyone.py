"""Fit at every size, and axe-core on every screen."""

import pytest

from game.site.sources import node_modules

SIZES = [(320, 568), (390, 844), (844, 390), (568, 320), (820, 1180), (860, 600), (1280, 800)]
MISFITS = """() => {
  const found = [], page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) found.push("scrolls");
  const title = document.querySelector("#title");
  if (title.clientWidth > 1 && title.scrollWidth > title.clientWidth) found.push("title spills");
  for (const part of document.querySelectorAll("main :is(button, a, canvas, #prompt, .seat)")) {
    const box = part.getBoundingClientRect(), name = part.id || part.ariaLabel || part.innerText;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const holder = part.closest("#panel, .card")?.getBoundingClientRect();
    if (!box.width || y > holder?.bottom - 2) continue;
    const tappable = part.matches(":is(button, a):not(#places *)");
    if (tappable && !part.contains(document.elementFromPoint(x, y))) found.push(`covered: ${name}`);
    if (holder) continue;
    if (Math.min(box.x, box.y, innerWidth - box.right, innerHeight - box.bottom) < -0.5) {
      found.push(`clipped: ${name}`);
    }
    if (tappable && Math.min(box.width, box.height) < 43.9) {
      found.push(`small: ${name}`);
    }
  }
  return found;
}"""
NAMING = "?game=acey-deucey&roll=1-2"
CROWD = "?game=aces&position=30,1,2,3,4,5,0,1,2,3,4,5&players=" + ",".join(
    ["Wolfgang Amadeus Theophilus"] * 12
)


def naming_doubles(player):
    player.press("Roll")
    player.drag(25, 22)
    player.sees("#prompt", "name any doubles")


def misfits(player):
    found = {}
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.wait_for_timeout(150)
        found[width, height] = player.page.evaluate(MISFITS)
    return {size: wrong for size, wrong in found.items() if wrong}


@pytest.mark.parametrize("query", ["", CROWD], ids=["home", "aces"])
def test_everything_fits_at_every_size_and_on_rotation(visit, query):
    assert misfits(visit(query)) == {}


def test_the_board_and_its_panels_fit_and_can_be_tapped_at_every_size(visit):
    player = visit(NAMING)
    naming_doubles(player)
    assert misfits(player) == {}
    player.use("[data-do='name 6']")
    player.drag(25, 1)
    assert str(player.saved().state.position) == "wait:13,22,1/wait:15"
    player.press("Hint")
    player.sees("#panel", "to win")
    assert misfits(player) == {}
    player.press("Close advice", "Resign", "Resign for 15 points")
    player.sees("#result", "15 points")
    assert misfits(player) == {}
    player.press("Review")
    player.sees("#panel", "Played: wait/")
    assert misfits(player) == {}


def violations(player):
    player.page.evaluate((node_modules() / "axe-core" / "axe.min.js").read_text("utf-8"))
    found = player.page.evaluate(
        "axe.run({ iframes: false, preload: false, rules: { 'target-size': { enabled: true } } })"
    )
    return [(rule["id"], [node["html"] for node in rule["nodes"]]) for rule in found["violations"]]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_on_any_screen(visit, scheme):
    player = visit(color_scheme=scheme, settings={"chances": True, "odds": True})
    found = {"home": violations(player)}

    def check(*names, until="dialog[open]"):
        player.press(*names)
        player.page.wait_for_selector(until)
        found[names[-1]] = violations(player)
        if until == "dialog[open]":
            player.page.keyboard.press("Escape")

    for name in ("Play Aces", "Play Acey-Deucey", "History", "Open a game", "Settings", "Embed"):
        check(name)
    player.go(NAMING)
    check("Roll", until="[aria-label$='can move']")
    check("Hint", until="#panel li")
    player.press("Close advice")
    player.drag(25, 22)
    found["picker"] = violations(player)
    player.use("[data-do='name 6']")
    player.drag(25, 1)
    for names in (
        ["Rules"],
        ["Menu"],
        ["Menu", "The dice"],
        ["Menu", "Share this game"],
        ["Resign"],
    ):
        check(*names)
    check("Resign", "Resign for 15 points", until=".card")
    check("Review", until="#panel li")
    player.go(CROWD)
    check("Roll", until=".seat small")
    player.go("?game=chess")
    found["failure"] = violations(player)
    for page in ("aces.html", "acey-deucey.html"):
        player.page.goto(player.home + page)
        found[page] = violations(player)
    assert {screen: broken for screen, broken in found.items() if broken} == {}


def test_the_smallest_embed_fits_and_passes_axe(visit):
    player = visit(NAMING + "&embed=1", size=(320, 300))
    assert player.page.evaluate(MISFITS) + violations(player) == []
    naming_doubles(player)
    assert player.page.evaluate(MISFITS) + violations(player) == []
