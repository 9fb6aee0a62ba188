"""Starting, failing to start, working offline, and upgrading."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from threading import Event

import pytest
from playwright.sync_api import expect

from game.acey_deucey import best_turn
from game.site.build import build
from game.site.folder import write
from game.site.server import Handler
from tools.benchmarks.start_up import HAS_SNAPSHOT
from tools.browser import at_path, serving

PATH = "games/dice"
RELEASES = "caches.keys().then((names) => names.filter((name) => name.includes('release')))"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  return new Promise((resolve) => (worker.onstatechange = () =>
    ["activated", "redundant"].includes(worker.state) && resolve(worker.state)));
}"""


NO_REST = """const plainFetch = fetch, never = new Promise(() => {});
fetch = (url, ...rest) => (`${url}`.endsWith("rest.bin") ? never : plainFetch(url, ...rest))"""
GO = "to => { history.pushState(null, '', to); dispatchEvent(new Event('popstate')) }"
DAMAGE = """async () => {
  const cache = await caches.open((await caches.keys()).find((name) => name.endsWith("snapshot")));
  const [key] = await cache.keys(), old = await cache.match(key);
  const memory = new Uint8Array(await old.arrayBuffer());
  await cache.put(key, new Response(memory.fill(7, 4e6, 5e6), old));
}"""
USED_SNAPSHOT = "!performance.getEntriesByType('resource').some((e) => /library.bin/.test(e.name))"


def installed(visit, query=""):
    player = visit(query, service_workers="allow")
    player.page.wait_for_selector("[data-offline=ready]")
    return player


def next_release(site):
    """The same site under a new app folder and title, with its hashes made afresh."""
    old = re.search(rb"app-\w+", site["index.html"])[0]
    new = b"app-" + b"0" * 12
    files = {name.replace(old.decode(), new.decode()): data for name, data in site.items()}
    files["index.html"] = site["index.html"].replace(old, new)
    hashes = {
        n: "sha256-" + b64encode(sha256(d).digest()).decode()
        for n, d in files.items()
        if n != "sw.js"
    }
    worker = re.sub('RELEASE = ".*"', 'RELEASE = "next"', site["sw.js"].decode())
    return files | {
        "sw.js": re.sub("FILES = .*", f"FILES = {json.dumps(hashes)};", worker).encode()
    }


def holding_back(server, ending):
    """The server sends that file only once the event is set."""
    released = Event()

    class Slow(Handler):
        def send_body(self, name, content):
            if name.endswith(ending):
                released.wait(30)
            super().send_body(name, content)

    server.RequestHandlerClass = Slow
    return released


@pytest.mark.parametrize(
    ("query", "tapped", "selector", "text"),
    [
        ("?game=aces&players=A,B,C", "#primary", "#log", "A rolls"),
        ("", "#card-aces .primary", "#page h1", "New game of Aces"),
    ],
)
def test_a_tap_while_loading_is_kept(visit, server, query, tapped, selector, text):
    released = holding_back(server, ".wasm")
    player = visit(start=False)
    player.page.goto(player.home + query)
    expect(player.page.get_by_role("progressbar")).to_be_visible()
    player.page.click(tapped)
    assert player.page.get_attribute("html", "data-state") == "loading"
    released.set()
    player.sees(selector, text)


def test_the_first_screens_play_without_the_rest_of_the_code_and_others_fetch_it(visit):
    player, waited = visit(start=False), []
    player.page.add_init_script(NO_REST)
    player.page.on("request", lambda asked: asked.resource_type == "xhr" and waited.append(asked))
    player.go("")
    player.page.evaluate(GO, "?game=aces")
    player.press("Roll")
    player.sees("#log", "You roll")
    player.page.evaluate(GO, "?game=acey-deucey&players=casual,Me&roll=6-5")
    player.sees("#log", "6-5")
    player.my_turn()
    assert waited == []
    player.page.evaluate(GO, "?page=embed")
    player.sees("#page h1", "Embed")
    assert [asked.url.rpartition("/")[2] for asked in waited] == ["rest.bin"]


@pytest.mark.parametrize(
    "missing", ["pyodide.asm.wasm", "first.bin", "pyscript.js", "python.js", "boot.js"]
)
def test_a_failed_download_is_named(visit, server, missing):
    server.site = {name: data for name, data in server.site.items() if not name.endswith(missing)}
    player = visit(start=False)
    player.strict = False
    player.go("")
    player.sees("#failure", "download failed")


def test_an_interrupted_download_is_named_and_can_be_tried_again(visit, server):
    class Cut(Handler):
        faulty = True

        def send_body(self, name, content):
            self.close_connection = self.faulty and name.endswith(".wasm")
            super().send_body(name, content[:900_000] if self.close_connection else content)

    server.RequestHandlerClass = Cut
    player = visit(start=False)
    player.strict = False
    player.go("")
    player.sees("#failure", "download failed")
    Cut.faulty = False
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.press("Try again")
    player.wait("ready")


def test_an_old_browser_no_javascript_and_a_file_address_are_each_named(visit, site, tmp_path):
    old = visit(start=False)
    old.page.add_init_script("delete window.WebAssembly")
    old.go("")
    old.sees("#failure", "too old")

    plain = visit(start=False, java_script_enabled=False)
    plain.page.goto(plain.home)
    assert "JavaScript is turned off" in plain.page.inner_text("#failure")

    write(site, tmp_path)
    local = visit(start=False)
    local.strict = False
    local.page.goto((tmp_path / "index.html").as_uri())
    local.sees("#failure", "file://")


def test_the_policy_allows_the_site_and_its_relays_and_an_embed_only_the_site(visit, server):
    attempt = """address => new Promise((resolve) => {
      addEventListener("securitypolicyviolation", () => resolve("refused"));
      new WebSocket(address).onclose = () => setTimeout(resolve, 200, "tried");
    })"""
    with serving({}) as relay, serving({}) as other:
        ours, foreign = (one.address.replace("http", "ws")[:-1] for one in (relay, other))
        files = at_path(PATH, build([ours]))
        server.site = {name: data for name, data in files.items() if not name.endswith("boot.js")}
        player = visit(start=False)
        player.strict, outcomes = False, []
        for query, address in (("", ours), ("", foreign), ("?game=aces&embed=1", ours)):
            player.page.goto(player.home + query)
            outcomes.append(player.page.evaluate(attempt, address))
    assert outcomes == ["tried", "refused", "refused"]


def test_after_a_visit_to_an_article_everything_works_with_the_server_gone(visit, server):
    player = visit(start=False, service_workers="allow")
    player.page.goto(player.home + "aces.html")
    player.page.wait_for_selector("[data-offline=ready]")
    server.site = {}
    player.page.context.set_offline(True)
    player.go("index.html?game=acey-deucey&rules=navy&level=expert&position=9,4,3/8,7,2:2&seed=1")
    player.press("Roll", "Hint")
    player.sees("#panel", "to win")
    player.page.goto(player.home + "acey-deucey.html")
    player.sees("h1", "How to play")
    expect(player.page.frame_locator("iframe").first.locator("#poster svg")).to_be_attached()


def test_on_an_ipad_a_snapshot_gives_fresh_dice_and_a_damaged_one_is_replaced(visit):
    player = visit(start=False, service_workers="allow")
    devtools = player.page.context.new_cdp_session(player.page)
    mac = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
    devtools.send("Emulation.setUserAgentOverride", {"userAgent": mac, "platform": "MacIntel"})
    devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": True, "maxTouchPoints": 5})
    player.go("")
    player.page.evaluate(HAS_SNAPSHOT)
    secrets = set()
    for players in (3, 4):
        player.go(f"?game=aces&players={players}")
        assert player.page.evaluate(USED_SNAPSHOT)
        player.press("Roll")
        secrets.add(player.saved().heading.dice.secret)
    assert len(secrets) == 2

    player.page.evaluate(DAMAGE)
    player.reload()
    assert not player.page.evaluate(USED_SNAPSHOT)
    assert player.saved().rolls >= 1
    player.page.evaluate(HAS_SNAPSHOT)


def test_an_upgrade_in_mid_game_is_whole_quiet_and_keeps_the_runtime(visit, server, site):
    player = installed(visit, "?game=aces&players=A,B,C")
    player.press("Roll")
    newer = {n: d for n, d in at_path(PATH, next_release(site)).items() if "runtime-" not in n}
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")

    server.site = {name: data for name, data in newer.items() if not name.endswith("first.bin")}
    assert player.page.evaluate(UPDATE) == "redundant"
    assert len(player.page.evaluate(RELEASES)) == 1

    server.site = newer
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    assert player.page.evaluate(UPDATE) == "activated"
    player.press("Roll")
    assert player.page.get_attribute("html", "data-app") != "app-000000000000"
    player.reload()
    assert player.page.get_attribute("html", "data-app") == "app-000000000000"
    player.press("Roll")
    assert player.saved().rolls == 3
    player.page.wait_for_selector("[data-offline=ready]")
    assert player.page.evaluate(RELEASES) == [f"aces:/{PATH}/:release:next"]


def test_two_copies_on_one_origin_leave_each_other_alone(visit, server, site):
    server.site |= at_path("games", next_release(site))
    player = installed(visit, "?game=aces&players=A,B,C")
    player.press("Roll")
    player.go("../?game=aces")
    player.page.wait_for_selector("[data-offline=ready]")
    player.reload()
    player.sees("#felt", "Bosun")
    server.site = {}
    player.go("?game=aces")
    assert (player.saved().names, player.saved().rolls) == (["A", "B", "C"], 1)
    assert len(player.page.evaluate(RELEASES)) == 2


def test_the_browser_chooses_the_same_plays_as_cpython(visit):
    player = visit("?game=acey-deucey&players=expert,expert&seed=4")
    player.page.set_default_timeout(180_000)
    player.wait("over")
    session = player.saved()
    turns = [
        session.state_at(n)
        for n, step in enumerate(session.history, 1)
        if step.before.phase == "roll"
    ]
    reached = {step.before.position for step in session.history} | {session.state.position}
    assert len(turns) > 40
    for table in turns:
        assert best_turn(table.position, table.roll).result in reached
