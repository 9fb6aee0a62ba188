"""History, Share, Open and the dice page, as a player uses them."""

from html import unescape

import pytest

from game.app.acey_deucey.controls import AskToResign
from game.app.address import Address
from game.app.distant import links
from game.app.intents import Edited, Go, PickedFile
from game.app.library import saved_game
from game.app.library.record_menu import OpenDice, OpenShare
from game.app.library.shown import session_to_show
from game.app.play.game_in_play import PlayAgain
from game.app.question import Agree
from game.app.stored import Stored
from game.catalogue import open_record
from game.core.link import write_link
from game.core.record import Match
from game.core.transcript import write_transcript
from game.learning.progress import Progress
from tests.games import new_session, play_at_random
from tests.library.devices import File, against_computer
from tests.world import Tab
from tools.benchmarks.samples import history_of


def pick(tab, content):
    file = File(content)
    tab.send(PickedFile("file", "games.json", file.size, file.read))


def lost_match():
    tab = Tab(settings={"speed": "off"})
    tab.loop.call_soon(saved_game.start, tab.app, against_computer(match=Match(25)))
    tab.wait()
    tab.send(AskToResign(), Agree(), PlayAgain(), AskToResign(), Agree(), Go("?page=history"))
    return tab


def test_a_match_is_one_row_that_opens_on_its_games():
    tab = lost_match()
    (row,) = tab.screen.listing.rows
    assert (row.title, *row.details) == (
        "Bosun won the match",
        "You 0, Bosun 30",
        "You and Bosun (Casual)",
        "Acey-Deucey · match to 25",
        "2 games · 2027-01-04 12:00",
    )
    assert tab.screen.listing.standings["casual"] == (0, 2, -30)
    tab = Tab(row.href, beside=tab)
    assert [(row.title, row.details[0][:6]) for row in tab.screen.listing.rows] == [
        ("Bosun won 15 points, by resignation", f"Game {n}") for n in (2, 1)
    ]
    assert "page=replay&id=" in unescape(tab.markup)


def test_deleting_a_match_asks_first_and_takes_all_its_games():
    tab = lost_match()
    tab.press("Delete: Bosun won the match")
    assert "all its games" in tab.view.dialog.title
    assert tab.view.dialog.text.startswith("Bosun won the match · You and Bosun")
    tab.send(Agree())
    assert "No games yet" in Tab("?page=history", beside=tab).markup


def test_history_turns_pages_that_a_reload_finds_again():
    tab = Tab("?page=history")
    pick(tab, history_of(play_at_random(new_session("aces", n), most=2).record for n in range(30)))
    assert (tab.screen.news.good, len(tab.screen.listing.rows)) == ("Added 30 games.", 20)
    assert "Your Acey-Deucey record" not in tab.markup
    tab.press("Older")
    assert len(Tab(tab.location.current, beside=tab).screen.listing.rows) == 10
    pick(tab, "Dear Sir")
    assert "“games.json” was not imported: it is not a history file" in tab.markup


def test_a_backup_carries_what_was_learned_and_merges_it():
    old, new = lost_match(), Tab("?page=history")
    for tab, passed in ((old, "a"), (new, "b")):
        Stored(tab.notes, "learning", Progress()).change(passed=(passed,))
    old.press("Export")
    pick(new, *old.device.downloads.values())
    assert Stored(new.notes, "learning", Progress()).value.passed == ("a", "b")
    assert new.screen.listing.rows == old.screen.listing.rows


def test_share_uses_the_sheet_and_never_calls_the_sender_you():
    tab = Tab("?game=acey-deucey&roll=6-5")
    tab.press("Roll")
    tab.send(OpenShare())
    assert "<textarea" not in tab.markup
    tab.press("Share")
    tab.send(Edited("name", " Jo "))
    tab.press("Share", "Copy as text")
    sent = [open_record(link) for _, link in tab.device.shared]
    assert [one.names for one in sent] == [["Player 1", "Bosun"], ["Jo", "Bosun"]]
    assert open_record(tab.device.clipboard).record == sent[1].record
    assert (sent[1].heading.dice.secret, tab.session.names[0]) == ("", "You")


def test_with_no_sheet_and_no_clipboard_the_link_can_still_be_had():
    tab = Tab("?game=aces&players=A,B,C")
    tab.device.can_share = tab.device.can_copy = False
    tab.send(OpenShare())
    tab.press("Copy link")
    assert "Select the link" in tab.markup
    assert open_record(tab.view.dialog.link).names == ["A", "B", "C"]


def test_a_link_is_known_for_ones_own_game_and_renamed_for_anyone_else():
    own, friend = Tab("?game=acey-deucey&roll=6-5"), Tab()
    own.press("Roll")
    address = Address.parse(write_link(own.session.shared).replace("=", "%3D"))
    seen = [tab.run(session_to_show(tab.app, address)) for tab in (own, friend)]
    assert [(session.names[0], key) for session, key in seen] == [
        ("You", own.session.heading.id),
        ("Player 1", ""),
    ]


@pytest.mark.parametrize("by_file", [False, True])
def test_open_names_what_is_wrong_or_goes_to_the_game(by_file, monkeypatch):
    tab, session, visited = Tab("?page=open"), play_at_random(new_session("aces", 1)), []
    monkeypatch.setattr(tab.app, "go", visited.append)
    for text in (write_transcript(session)[:400], f"Hi,\n{write_transcript(session)}Jo"):
        if by_file:
            pick(tab, text)
        else:
            tab.send(Edited("record", text))
            tab.press("Open")
        assert visited or "cannot be opened: line" in tab.markup
    assert [open_record(link).record for link in visited] == [session.record]


def test_open_takes_a_friends_turn_too(monkeypatch):
    tab, turn, visited = Tab("?page=open"), links.fragment(b"a turn"), []
    monkeypatch.setattr(tab.app, "go", visited.append)
    tab.send(Edited("record", f"Your go, Sal! <https://example.org/{turn}>."))
    tab.press("Open")
    assert visited == [turn]


def test_the_dice_page_says_what_it_checked_and_keeps_the_secret_until_the_end():
    tab = Tab("?game=aces&players=A,B,C&roll=11111")
    tab.press("Roll", "Roll", then_wait=5)
    tab.send(OpenDice())
    scripted, checked = tab.view.dialog.findings
    assert scripted.startswith("1 roll was chosen")
    assert checked.startswith(f"Checked: {tab.session.rolls - 1} roll")
    before, _, details = tab.markup.partition("<details")
    assert tab.session.heading.dice.fingerprint in details and "Fingerprint" not in before
    assert tab.session.heading.dice.secret not in tab.markup


@pytest.mark.parametrize("start", ["#record=", "#record%3D", "#record%253D", "?%23record%3D"])
def test_a_link_opens_however_it_was_escaped_and_whatever_trails_it(start):
    session = play_at_random(new_session("aces", 1))
    tab = Tab(write_link(session.shared).replace("#record=", start) + "%E2%80%9D%F0%9F%8E%B2")
    assert tab.session.record == session.record
