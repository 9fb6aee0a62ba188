"""Real storage: what release 1.1 left in it, a killed browser, other tabs, and its failures."""

import json
import os
import signal
from pathlib import Path

from playwright.sync_api import expect

from game.catalogue import open_record
from tests.browser.player import Player
from tools.browser import QUIET, installed_chromium

DEVICE = Path(__file__).parents[1] / "formats/1/device"
TWO = "?game=acey-deucey&players=A,B&roll=6-5"
AS_RELEASE_1_LEFT_IT = """async ({localStorage: local, indexedDB: {name, version, stores}}) => {
  Object.assign(localStorage, local);
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => Object.entries(stores).forEach(([name, entries]) => {
    const store = request.result.createObjectStore(name);
    Object.entries(entries).forEach(([key, text]) => store.put(text, key));
  });
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}"""
BREAKABLE = """{
  const refuse = (on, name) => {
    const real = on[name];
    on[name] = function (...given) {
      const isOurs = given[0].startsWith("aces:");
      if (isOurs && !window.mended) throw new DOMException("", "QuotaExceededError");
      return real.apply(this, given);
    };
  };
  refuse(Storage.prototype, "setItem");
  refuse(IDBFactory.prototype, "open");
}"""


def exported(player):
    with player.page.expect_download() as download:
        player.press("Export")
    return json.loads(download.value.path().read_bytes())["games"]


def test_all_that_release_1_stored_is_there_once(visit):
    player = visit(start=False)
    blank = '<link rel="icon" href="data:,">'
    player.page.route("**/blank", lambda route: route.fulfill(body=blank, content_type="text/html"))
    player.page.goto(player.home + "blank")
    player.page.evaluate(AS_RELEASE_1_LEFT_IT, json.loads((DEVICE / "storage.json").read_bytes()))
    player.go("")
    for line in ("Ann and Bob", "Port, Starboard and", "You 0, Bosun 15 · match to 50"):
        player.sees("#page", line)
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")

    player.page.get_by_role("link", name="History", exact=True).click()
    player.sees("#page", "5 games")
    for file, known in (("export-early.json", 3), ("export-finished.json", 3)):
        player.page.set_input_files("[type=file]", DEVICE / file)
        expect(player.page.locator("#news")).to_have_text(
            f"Nothing new. {known} games were already here."
        )
    games = exported(player)
    sent = open_record((DEVICE / "link.txt").read_text()).record
    assert len(games) == 5
    assert [game["actions"].split()[:9] for game in games if game["id"] == sent.id] == [
        list(sent.actions[:9])
    ]

    player.page.get_by_role("link", name="You 0, Bosun 15").click()
    player.page.get_by_role("link", name="In progress").click()
    player.sees("#badges", "match to 50")
    assert player.saved().record.actions[: len(sent.actions)] == sent.actions
    player.page.go_back()
    player.sees("#page", "Bosun won 15 points")


def test_a_killed_browser_loses_at_most_the_last_action(browser, server, tmp_path):
    def launch():
        context = browser.browser_type.launch_persistent_context(
            tmp_path, executable_path=installed_chromium(), args=QUIET, service_workers="block"
        )
        player = Player(context.new_page(), server.address + "games/dice/", {})
        player.go("?game=aces&players=A,B,C&rules=last-die-wins&seed=1")
        return context, player

    context, player = launch()
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    while player.saved().rolls < 8:
        player.my_turn()
        player.use("#primary")
    played = player.saved().record.actions
    for process in processes["processInfo"]:
        os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))

    context, player = launch()
    assert player.saved().record.actions in (played, played[:-1])
    context.close()


def test_two_tabs_follow_each_other_instead_of_overwriting(visit):
    first = visit(TWO)
    second = visit("?game=acey-deucey", beside=first)
    first.press("Roll")
    second.sees("#remark", "another tab")
    second.drag(25, 19)
    first.sees("#prompt", "play a 5")
    first.reload()
    assert first.saved().record.actions == ("6-5", "wait/19")


def test_without_storage_play_and_export_go_on_and_saving_resumes(visit):
    player = visit(start=False)
    player.page.add_init_script(BREAKABLE)
    player.go(TWO)
    player.press("Roll")
    player.sees("#notices", "Not saving")
    assert [game["actions"] for game in exported(player)] == ["6-5"]
    player.page.evaluate("window.mended = true")
    player.page.wait_for_timeout(3500)
    later = visit("?game=acey-deucey", beside=player)
    later.sees("#prompt", "play 6 and 5")
