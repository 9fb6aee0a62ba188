"""Nothing loses a game."""

import pytest
from playwright.sync_api import expect

from game.core.archive import read_archive, write_archive
from tests.browser.player import KEYS
from tests.games import new_session, play_at_random

SAVE = KEYS + "game:acey-deucey"


def test_a_reload_in_every_phase_restores_the_position_and_dice(visit):
    player = visit(
        "?game=acey-deucey&position=6,5,4,3,2,1/wait:15&roll=1-2,6-6", settings={"speed": "slow"}
    )
    steps = [
        lambda: None,
        lambda: player.press("Roll"),
        lambda: player.drag(1, 0),
        lambda: player.drag(6, 4),
        lambda: player.use("[data-do='name 2']"),
        lambda: [player.drag(4, 2), player.drag(4, 2), player.drag(5, 3), player.drag(2, 0)],
        lambda: player.press("Done"),
        lambda: [player.press("Roll", "Resign"), player.page.click("dialog .primary")],
    ]
    phases = []
    for step in steps:
        step()
        record, shown = player.saved().record, player.page.inner_html("#places")
        player.reload()
        assert (player.saved().record, player.page.inner_html("#places")) == (record, shown)
        phases.append(player.saved().state.phase)
    assert phases == ["roll", "move", "move", "name", "move", "done", "roll", "over"]
    player.sees("#result", "Bosun wins")


def test_a_reload_while_the_computer_is_playing_changes_nothing(visit):
    query = "?game=acey-deucey&players=expert,Ann&roll=1-2,6-5&seed=1"
    undisturbed, player = visit(query), visit(query, settings={"speed": "slow"})
    for told in ("Acey-deucey!", "names double"):
        player.sees("#log", told)
        player.reload()
    assert undisturbed.my_turn() and player.my_turn()
    assert player.saved().record.actions == undisturbed.saved().record.actions


def test_two_tabs_follow_each_other_instead_of_overwriting(visit):
    first = visit("?game=acey-deucey&players=A,B&roll=6-5")
    second = visit("?game=acey-deucey", beside=first)
    first.press("Roll")
    second.sees("#remark", "another tab")
    second.drag(25, 19)
    first.sees("#prompt", "play 5")
    first.drag(25, 20)
    second.sees("#prompt", "dice are played")
    assert second.saved().record.actions == ("6-5", "wait/19", "wait/20")


def test_a_tab_that_missed_the_news_still_cannot_overwrite(visit):
    player = visit("?game=acey-deucey&players=A,B&roll=6-5")
    newer = ['"actions": ""', '"actions": "6-5 wait/19"']
    player.page.evaluate(
        "([k, a, b]) => localStorage[k] = localStorage[k].replace(a, b)", [SAVE, *newer]
    )
    player.press("Roll")
    assert player.saved().record.actions == ("6-5", "wait/19")


def test_a_new_game_or_a_link_asks_first_and_the_old_game_can_be_picked_up(visit):
    player = visit("?game=acey-deucey&players=A,B")
    player.press("Roll")
    old = player.saved().record
    player.go("?game=acey-deucey&seed=5")
    player.press("Continue that game")
    assert player.saved().record == old
    player.press("Menu", "New game", "Start", "Start the new game")
    player.sees("#players", "Bosun")
    player.press("Home", "History")
    player.page.get_by_role("button", name="Acey-Deucey · Unfinished").first.click()
    player.sees("#players", "B")
    expect(player.page.locator("dialog")).to_be_hidden()
    assert player.saved().record == old


@pytest.mark.parametrize(
    "breakage",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "for (const name of ['localStorage', 'sessionStorage', 'caches']) Object.defineProperty("
        "window, name, { get() { throw new DOMException('', 'SecurityError') } });"
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
    ],
    ids=["full", "blocked"],
)
def test_without_storage_play_goes_on_and_the_page_says_so(visit, breakage):
    player = visit(start=False)
    player.page.add_init_script(breakage)
    player.go("?game=aces&players=A,B,C&position=2,5,5&roll=23,1")
    player.sees("#notices", "Not saving")
    player.press("Dismiss", "Roll", "Home", "Continue Aces", "Roll")
    player.sees("#result", "A wins")


def test_a_save_that_cannot_be_read_is_kept_and_reported(visit):
    player = visit()
    player.page.evaluate("key => localStorage[key] = '{\"version\": 9}'", SAVE)
    player.go("?game=acey-deucey")
    player.sees("#notices", "newer release")
    with player.page.expect_download() as download:
        player.press("Download")
    assert download.value.path().read_text() == '{"version": 9}'


def test_an_unexpected_error_shows_a_message_and_a_way_on(visit):
    player = visit("?game=aces&players=A,B,C")
    player.strict = False
    player.page.evaluate("() => { document.getElementById('log').insertAdjacentHTML = null }")
    player.press("Roll")
    player.sees("dialog", "Something went wrong")
    player.page.evaluate("delete document.getElementById('log').insertAdjacentHTML")
    player.press("Go on", "Roll")
    assert player.saved("aces").rolls == 2


def test_a_shared_link_replays_and_plays_on_with_a_new_secret(visit):
    sender = visit("?game=acey-deucey&players=A,B&roll=6-5")
    sender.press("Roll", "Menu", "Share this game")
    link, text = (sender.page.input_value(box) for box in ("#link", "#text"))
    player = visit(link.removeprefix(sender.home))
    player.sees("#prompt", "play 6 and 5")
    player.press("Step back")
    player.sees("#prompt", "A’s roll")
    player.press("Step forward", "Play on from here")
    assert player.saved().record.actions == ("6-5",)
    assert player.saved().heading.dice.secret != sender.saved().heading.dice.secret

    player.press("Home", "Open a game")
    player.page.get_by_label("Paste").fill(text[:-12].replace("Result", ""))
    player.press("Open")
    player.sees("#problem", "cut off")
    player.page.set_input_files(
        "[type=file]", {"name": "a.txt", "mimeType": "", "buffer": text.encode("utf-8-sig")}
    )
    player.sees("#badges", "replay")
    player.go(link.removeprefix(sender.home)[:-20])
    player.sees("#failure", "cut off")


def test_importing_merges_and_exporting_gives_everything_back(visit):
    records = [play_at_random(new_session(game, 1)).record for game in ("aces", "acey-deucey")]
    player = visit("?page=history")
    for some, news in ((records[:1], "Added 1 game; 0"), (records, "Added 1 game; 1 already")):
        file = {"name": "h.json", "mimeType": "", "buffer": write_archive(some).encode()}
        player.page.set_input_files("[type=file]", file)
        player.sees("#news", news)
    player.page.set_input_files("[type=file]", file | {"buffer": file["buffer"][:-90]})
    player.sees("#problem", "“h.json” was not imported")
    with player.page.expect_download() as download:
        player.press("Export")
    assert sorted(read_archive(download.value.path().read_text())) == records
