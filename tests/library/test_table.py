"""Which game comes to the table, and what happens to it when tabs and storage get in the way."""

import json

from game.acey_deucey import Done
from game.app.acey_deucey.controls import AskToResign, Undo
from game.app.address import Address
from game.app.intents import Go, NoticeAction
from game.app.library.saved_game import start
from game.app.outside import NoteChanged
from game.app.play.game_in_play import PlayAgain, RollDice
from game.app.play.real_dice import CorrectRoll, EraseFace, TapFace
from game.app.question import Agree
from game.app.settings import Preferences
from game.text.library import saving
from tests.games import new_session
from tests.library.devices import Device
from tests.world import Tab

TWO = "?game=acey-deucey&players=A,B&roll=6-5,4-3"


def say(tab, words):
    for word in words.split():
        actions = tab.session.game.read(tab.session.state, word)
        tab.loop.call_soon(tab.app.screen.act, *actions)
        tab.wait()


def reloaded(tab, address=None):
    tab.close()
    return Tab(tab.location.current if address is None else address, beside=tab)


def resign(tab):
    tab.send(AskToResign(), Agree())


def notices(tab):
    return [notice.text for notice in tab.view.notices]


def on(device, address):
    return Tab(address, notes=device.local, database=device.database)


def home_lines(tab):
    tab.send(Go(""))
    return next((one.lines for one in tab.screen.sections if hasattr(one, "lines")), ())


def test_an_address_resumes_the_game_that_it_names_began_or_last_saw():
    first = Tab(TWO)
    first.press("Roll")
    second = reloaded(first, "?game=acey-deucey&players=C,D")
    second.press("Roll")
    assert second.view.dialog is None
    for address, names in (
        ("?game=acey-deucey", ["C", "D"]),
        (TWO, ["A", "B"]),
        ("?game=acey-deucey", ["A", "B"]),
        (f"?game=acey-deucey&id={second.session.heading.id}", ["C", "D"]),
    ):
        tab = reloaded(first, address)
        assert (tab.session.names, tab.session.rolls, notices(tab)) == (names, 1, [])
    assert [line.title for line in home_lines(tab)] == ["C and D", "A and B"]


def test_new_starts_one_game_however_often_the_page_is_reloaded():
    old = Tab(TWO)
    old.press("Roll")
    new = reloaded(old, TWO + "&new=1")
    assert not new.session.rolls
    assert reloaded(new).session.heading.id == new.session.heading.id != old.session.heading.id


def test_a_game_that_is_not_here_is_named_as_such():
    assert notices(Tab("?game=aces&id=0123456789abcdef")) == [saving.MISSING]


def test_an_undo_survives_a_reload_even_if_only_the_database_does():
    tab = Tab(TWO)
    tab.press("Roll")
    say(tab, "wait/19")
    tab.send(Undo())
    tab.notes.entries.clear()
    assert reloaded(tab, "?game=acey-deucey").session.record.actions == ("6-5",)


def test_a_running_score_outlasts_going_home():
    tab = Tab(TWO)
    resign(tab)
    assert tab.device.asked_to_persist
    (line,) = home_lines(tab)
    assert (line.status, line.detail.split(" · ")[0]) == ("Next game", "A 0, B 15")
    for _ in range(2):
        tab.send(Go(line.href))
        assert tab.session.heading.match[1:3] == (2, (0, 15))
    assert [line.status for line in home_lines(tab)] == ["A to play"]


def test_persistence_is_not_asked_for_before_a_game_is_finished():
    tab = Tab(TWO)
    tab.press("Roll")
    assert not tab.device.asked_to_persist


def test_a_tab_follows_another_whether_or_not_it_hears_of_it():
    first = Tab(TWO)
    second = Tab(first.location.current, beside=first)
    first.press("Roll")
    second.loop.call_soon(second.app.hear, NoteChanged("recent:"))
    second.wait()
    assert (second.screen.remark.text, second.session.rolls) == (saving.MOVED_ON, 1)
    say(second, "wait/14 done")
    say(first, "wait/19")
    assert first.session.record == second.session.record
    assert isinstance(first.session.history[-1].action, Done)


def test_a_stale_question_resigns_nothing():
    first = Tab(TWO)
    second = Tab(first.location.current, beside=first)
    second.send(AskToResign())
    resign(first)
    first.send(PlayAgain())
    second.send(Agree())
    assert second.session.record.actions == ("p1-resigns",)
    second.send(PlayAgain())
    assert second.session.record == first.session.record == reloaded(first).session.record
    assert not first.session.history


def test_the_computer_plays_in_one_tab_only():
    first = Tab("?game=acey-deucey&players=casual,A&roll=6-5")
    second = Tab(first.location.current, beside=first)
    first.wait(20)
    second.loop.call_soon(second.app.hear, NoteChanged("recent:"))
    second.wait(20)
    assert first.session.record == second.session.record
    assert len(home_lines(first)) == 1


def test_without_storage_play_and_export_go_on_and_saving_resumes_by_itself():
    device = Device()
    device.local.works = device.database.works = False
    tab = on(device, TWO)
    tab.press("Roll")
    assert (notices(tab), tab.screen.badges[-1]) == ([saving.NOT_SAVING], "not saving")
    tab.send(NoticeAction("saving"))
    (file,) = tab.device.downloads.values()
    assert [game["actions"] for game in json.loads(file)["games"]] == ["6-5"]
    device.repair()
    tab.wait(5)
    assert reloaded(tab, TWO).session.rolls == 1


def test_a_failing_database_loses_nothing_and_asks_nothing():
    device = Device()
    device.database.works = False
    tab = on(device, TWO)
    for game in range(1, 8):
        resign(tab)
        tab.send(PlayAgain())
        assert (tab.session.heading.match.game, notices(tab)) == (game + 1, [])
    later = Device()
    later.local.entries = dict(device.local.entries)
    tab = on(later, "?page=history")
    assert tab.screen.listing.heading == "8 games"
    assert len(later.local.keys("recent:")) == 4


def test_a_game_out_of_reach_is_not_called_missing():
    device = Device()
    tab = on(device, TWO)
    tab.press("Roll")
    device.local.entries.clear()
    device.database.works = False
    address = f"?game=acey-deucey&id={tab.session.heading.id}"
    tab = reloaded(tab, address)
    assert notices(tab) == [saving.UNREACHABLE]
    tab.send(NoticeAction("missing"))
    assert (Address.parse(tab.location.current), tab.reloads) == (Address.parse(address), 1)


def test_a_save_that_does_not_replay_is_set_aside_and_reported_once():
    tab = Tab(TWO)
    tab.press("Roll")
    for store in (tab.notes, tab.database):
        store.entries = {k: v.replace('ons":"6-5', 'ons":"6-6') for k, v in store.entries.items()}
    tab = reloaded(tab)
    tab.wait(3)
    assert (notices(tab), tab.session.rolls) == ([saving.UNREADABLE], 0)
    tab = reloaded(tab, "?page=history")
    tab.press("Download")
    assert '"6-6"' in tab.device.downloads["unreadable-game.json"]
    assert notices(reloaded(tab, "")) == []


def test_settings_changed_in_two_tabs_are_both_kept_and_bad_ones_ignored():
    first = Tab()
    first.notes.write("settings", '{"speed": "warp", "sound": 0, "home": "left", "later": 1}')
    second = Tab(beside=first)
    first.app.service(Preferences).change(theme="dark")
    second.app.service(Preferences).change(tutor=True)
    settings = Tab(beside=first).app.settings
    assert (settings.theme, settings.tutor, settings.home) == ("dark", True, "left")
    assert (settings.speed, settings.sound) == ("normal", True)


def test_a_result_can_be_corrected_only_until_the_next_game_has_begun():
    tab = Tab(settings={"speed": "off"})
    tab.loop.call_soon(start, tab.app, new_session("aces", start="1,5,5"))
    tab.wait()
    first_game = tab.location.current
    for corrections in (1, 0):
        tab.send(TapFace(1), RollDice(0), *[CorrectRoll(), EraseFace()] * corrections)
        assert tab.session.rolls == 1 - corrections
    tab.send(PlayAgain())
    for forget in (lambda: None, tab.notes.entries.clear):
        forget()
        tab = reloaded(tab, first_game)
        tab.send(CorrectRoll())
        assert (tab.session.rolls, tab.screen.remark.text) == (1, saving.RESULT_STANDS)
