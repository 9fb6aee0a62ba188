"""The device's services, against stand-ins that refuse and fail as their specifications allow."""

from pathlib import Path

import pytest

STAND_INS = Path(__file__).with_name("stand_ins.js").read_text("utf-8")
DEVICE = "import asyncio, game.web.platform.device as module; device = module.BrowserDevice()"


@pytest.fixture
def player(visit):
    opened = visit(start=False)
    opened.page.add_init_script(STAND_INS)
    return opened


def python(player, code):
    return player.page.evaluate("code => python(code)", code)


def test_sharing_falls_back_to_the_clipboard_and_then_to_the_player(player):
    player.go("?game=aces&players=A,B,C")
    player.press("Roll", "Menu", "Share this game")
    news = player.page.locator("dialog [role=status]")
    for sheet, clipboard, said in [
        ("", "", ""),
        ("AbortError", "", ""),  # The player closed the sheet.
        ("InvalidStateError", "", ""),  # An earlier one is still open.
        ("NotAllowedError", "", "The link is copied."),
        ("DataError", "NotAllowedError", "may not copy"),
        ("TypeError", None, "may not copy"),  # Plain http has no clipboard.
    ]:
        player.page.evaluate("outcomes => shareAndCopyWith(...outcomes)", [sheet, clipboard])
        player.settle()
        player.page.locator("dialog").get_by_role("button", name="Share", exact=True).click()
        player.page.wait_for_function("asked.length")
        python(player, "import asyncio; await asyncio.sleep(0.05)")
        (_, shared), *copies = player.page.evaluate("asked")
        assert shared["url"].startswith(f"{player.home}#record=")
        assert copies == [["copy", shared["url"]]] * bool(said and clipboard is not None)
        told = "".join(news.all_inner_texts())
        assert said in told if said else told == ""


def test_a_wake_lock_and_a_badge_may_be_missing_refused_or_taken_away(player):
    def wishes(*wanted):
        python(player, f"for wish in {wanted}: device.keep_awake(wish)\nawait asyncio.sleep(0.1)")
        return player.page.evaluate("window.locks?.filter((lock) => !lock.released).length")

    player.go("")
    python(player, DEVICE)
    for error in (None, "NotAllowedError", "SecurityError", "InvalidStateError", "TypeError"):
        player.page.evaluate("error => refuseServices(error)", error)
        python(player, "device.set_badge(2); device.ask_to_persist()")
        wishes(False, True)
        asked = set(map(tuple, player.page.evaluate("asked.splice(0)")))
        assert asked == ({("badge", 2), ("persist",), ("lock", "screen")} if error else set())

    player.page.evaluate("grantLocks()")
    assert wishes(False, True, False, True) == 1
    player.page.evaluate("locks.at(-1).released = true")  # As when the page is hidden.
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert wishes() == 1
    assert wishes(False) == 0


def test_a_file_picker_may_be_cancelled_and_its_file_unreadable(player):
    player.go("?page=open")
    picker = player.page.locator("input[type=file]")
    picker.dispatch_event("cancel")
    picker.set_input_files([])
    assert player.page.locator(".problem").count() == 0

    player.page.evaluate("() => { window.read = Blob.prototype.arrayBuffer }")
    for error in ("NotReadableError", "NotFoundError", "SecurityError"):
        player.page.evaluate("e => { Blob.prototype.arrayBuffer = answer('read', e) }", error)
        picker.set_input_files({"name": f"{error}.txt", "mimeType": "text/plain", "buffer": b"?"})
        player.sees(".problem", f"{error}.txt")
    player.page.evaluate("() => { Blob.prototype.arrayBuffer = read }")
    picker.set_input_files("tests/formats/1/game.txt")
    player.page.wait_for_url("**#record=*")
