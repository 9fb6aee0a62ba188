"""Two friends at their pages, over relays and by links."""

import inspect
import json
import re
from base64 import b64decode, b64encode

import pytest

from game.app.distant import links
from game.app.distant.pasting import AskForLink, OpenPasted
from game.app.distant.sitting_down import SitDown
from game.app.intents import Edited, Go
from game.app.library.service import open_library
from game.app.library.stores import StorageError
from game.app.outside import NoteChanged, Returned
from game.app.play.game_in_play import PlayAgain
from game.app.question import Agree
from game.catalogue import open_record
from game.core.link import write_link
from game.site.command import main
from game.text import distant as text
from game.web.views import render
from tests.friends import forged

SHORT = "6:3/6:3"


def history(phone):
    library = phone.app.service(open_library)
    summaries = phone.run(library.summaries())
    return sorted(phone.run(library.session(summary.key)).shared for summary in summaries)


def test_two_friends_play_a_game_live_and_its_dice_check_out(sea, capsys):
    ann, link = sea.invite("", Edited("preset", "navy"))
    bob = sea.phone(link)
    assert "Ann invites you" in bob.markup and "Navy" in bob.markup
    assert "public message servers" in bob.markup
    assert bob.tools.connections == 0
    bob.sit_down("Bob").wait(8)
    assert (ann.app.screen.near, bob.app.screen.near) == (0, 1)
    assert "friend=" not in bob.location.current
    for _ in range(6):
        next(phone for phone in (ann, bob) if phone.app.screen.is_my_turn).take_turn()
    bob.choose("Resign")
    bob.send(Agree(), then_wait=1)
    (record,) = history(ann)
    assert history(bob) == [record] and record.actions == ann.session.record.actions
    assert ann.screen.overlay.headline.startswith("You win")
    for seat, phone in enumerate((ann, bob)):
        (summary,) = phone.run(phone.app.service(open_library).summaries())
        assert [one.is_here for one in summary.seats] == [seat == 0, seat == 1]
    bob.send(Go(f"?page=replay&id={record.id}&at=3"))
    assert bob.screen.scene.near == 1
    ann.choose("Share this game")
    assert open_record(ann.view.dialog.link).names == ["Ann", "Bob"]
    assert (record.rules, record.dice.kind, record.labels) == ("navy", "shared", [])
    main(["verify", write_link(record)])
    assert f"Checked: {ann.session.rolls} rolls" in capsys.readouterr().out


def test_the_page_says_whose_turn_it_is_and_that_the_last_has_gone_out(sea):
    ann, bob = sea.seated()
    assert (ann.status, ann.device.badge, bob.device.badge) == ("Your turn", 1, 0)
    assert ann.view.title != bob.view.title.replace("Ann", "Bob")
    ann.take_turn(then_wait=0)
    assert ann.status == "Your turn has gone out. Waiting for Bob."
    assert bob.status == "Ann has played"
    assert 0 < len(bob.session.history) < len(ann.session.history)  # It is being acted out.
    bob.wait(8)
    assert (bob.status, ann.device.badge, bob.device.badge) == ("Your turn", 0, 1)
    ann.press("Nudge", "Share")
    assert ann.device.shared[0][0] == "Your turn at Acey-Deucey, Bob."


def test_a_turn_waits_for_a_closed_page_and_for_a_connection(sea):
    ann, bob = sea.seated()
    bob.close()
    ann.tools.is_online = False
    ann.take_turn(then_wait=30)
    assert "has not gone out" in ann.status
    ann = ann.reopened()
    assert "has gone out" in ann.status
    ann.tools.is_online = False
    ann.loop.call_soon(ann.app.hear, Returned())
    ann.wait(1)
    assert "nothing from Bob can arrive" in ann.status
    ann.close()
    bob = bob.reopened("?page=history").reopened("")
    assert "Your turn" in bob.markup and not bob.notices
    assert [(row.title, row.call) for row in bob.rows] == [("Ann", "Your turn")]
    bob.open(bob.rows[0].href)
    assert bob.session.record.actions == ann.session.record.actions


@pytest.mark.parametrize("mode", ["down", "hung", "refusing"])
def test_one_relay_is_enough_and_a_turn_goes_when_one_recovers(sea, mode):
    ann, bob = sea.seated()
    one, two = sea.relays.values()
    one.mode = mode
    ann.take_turn()
    two.mode = mode
    bob.take_turn(then_wait=12)
    assert "has not gone out" in bob.status
    bob.choose("Connection check")
    bob.wait(11)
    assert {state for _, state in bob.view.dialog.states} <= {"silent", "refuses"}
    one.mode = "well"
    bob.wait(150)
    assert ("one.example", "answers") in bob.view.dialog.states
    assert "Answers" in bob.markup
    ann.loop.call_soon(ann.app.hear, Returned())
    ann.wait(8)
    assert ann.status == "Your turn"


def test_a_game_by_links_alone_contacts_nobody(sea):
    ann, bob = sea.seated_by_links(SHORT)
    assert "first roll waits" in bob.markup and "Connection check" in bob.markup
    mover, other = ann, bob
    while not mover.session.state.outcome:
        mover.take_turn()
        assert "has not gone out" in mover.status and not mover.screen.status.is_trouble
        label = "Send the result" if mover.session.state.outcome else "Send your turn"
        assert mover.screen.primary.label == label
        mover.press(label)
        other.open(mover.copy_link())
        assert "copied or shared" in mover.status
        mover, other = other, mover
    assert history(ann) == history(bob) != []
    assert ann.tools.connections == bob.tools.connections == 0


def test_by_links_an_older_one_says_to_look_for_a_newer(sea):
    ann, bob = sea.seated_by_links()
    ann.take_turn()
    ann.press("Send your turn")
    bob.open(first := ann.copy_link())
    bob.open(first)
    assert (bob.screen.prompt, bob.notices) == ("Your roll", "")
    bob.take_turn()
    bob.press("Send your turn")
    ann.open(bob.copy_link())
    assert bob.screen.status.send.label == "Send again"
    bob.open(first)
    assert "Look for a newer one from Ann" in bob.notices
    ann.take_turn()
    ann.press("Send your turn")
    bob.open(ann.copy_link())
    assert (bob.status, bob.notices) == ("Your turn", "")


def test_a_site_without_relays_offers_only_links(sea):
    ann = sea.phone("?page=invite", relays=[]).sit_down("Ann")
    bob = sea.phone(ann.screen.link.link, relays=[]).sit_down("Bob")
    assert bob.screen.heading == "Now send Ann a link"
    assert "Connection check" not in ann.markup + bob.markup


def test_links_and_relays_mix_and_an_old_link_changes_nothing(sea):
    ann, bob = sea.seated()
    ann.tools.is_online = False
    ann.take_turn(then_wait=12)
    ann.press("Send your turn")
    bob.open(link := ann.copy_link())
    bob.take_turn()
    ann.tools.is_online = True
    ann.wait(90)
    ann.take_turn()
    before = bob.session.record
    bob.open(link)
    assert (bob.session.record, bob.status, bob.notices) == (before, "Your turn", "")
    ann.open(link)
    assert "your own link" in ann.notices


def test_relays_see_no_name_and_are_left_once_no_game_is_in_progress(sea):
    visitor = sea.phone("?page=invite")
    ann, bob = sea.seated(SHORT)
    sea.finish(ann, bob)
    events = [event for relay in sea.relays.values() for event in relay.events.values()]
    assert events and not any(re.search(b"Ann|Bob", b64decode(e["content"])) for e in events)
    ann.wait(125)
    assert sea.sockets == []
    assert visitor.tools.connections == ann.reopened().tools.connections == 0


def test_strangers_and_nonsense_on_a_relay_change_nothing(sea):
    ann, bob = sea.seated()
    relay, before = next(iter(sea.relays.values())), bob.exchange.to_bytes()
    event = next(iter(relay.events.values()))
    for number, content in enumerate(["é", "", b64encode(bytes(99)).decode(), "A" * 99_999]):
        relay.store(event | {"pubkey": str(number), "content": content})
    for socket in sea.sockets:
        for nonsense in ("[" * 5000, "{}", "null", json.dumps(["OK", [], 1]), '["EVENT",1,{}]'):
            socket.on_text(nonsense)
    bob.wait(1)
    assert (bob.exchange.to_bytes(), bob.notices) == (before, "")
    ann.take_turn()
    assert bob.status == "Your turn"


def test_a_cheat_is_reported_and_the_game_goes_on(sea):
    ann, bob = sea.seated()
    bob.open(links.fragment(forged(ann.exchange, moves=b"\1")))
    assert "made a move for you" in bob.notices
    ann.take_turn()
    assert (bob.status, bob.notices) == ("Your turn", "")


def test_a_used_invitation_and_one_s_own_are_named(sea):
    ann, link = sea.invite()
    ann.open(link)
    assert "your own invitation" in ann.notices
    bob = sea.phone(link).sit_down("Bob")
    cy = sea.phone(link).sit_down("Cy")
    assert "Somebody else took this invitation" in cy.markup
    bob.open(link)
    assert (ann.session.names, bob.session.names) == (["You", "Bob"], ["Ann", "You"])
    ann.open(links.fragment(cy.exchange.message))
    assert "Somebody else answered" in ann.notices
    bob.choose("Play on another device")  # It was Bob all along, in another browser.
    cy.open(bob.copy_link())
    cy.send(SitDown(), then_wait=2)
    ann.take_turn()
    assert cy.status == bob.status == "Your turn"


def test_a_seat_moves_by_its_private_link_and_a_stray_turn_is_not_lost(sea):
    ann, bob = sea.seated_by_links()
    bob.press("Play on another device")
    private = bob.copy_link()
    ann.take_turn()
    ann.press("Send your turn")
    chat = sea.phone(ann.copy_link())
    assert "This game is in another browser" in chat.markup
    chat.send(AskForLink(), Edited("pasted", f"> here:\n> {private[:90]}\n> {private[90:]}."))
    chat.send(OpenPasted())
    assert "Continue your game with Ann" in chat.markup
    chat.send(SitDown(), then_wait=8)
    assert chat.status == "Your turn"


def test_an_old_private_link_catches_up_and_spares_the_turn_at_the_relay(sea):
    ann, bob = sea.seated()
    bob.choose("Play on another device")
    private = bob.copy_link()
    for phone in (ann, bob, ann):
        phone.take_turn()
    ann.close()
    bob.take_turn()
    bob.close()
    laptop = sea.phone(private)
    laptop.send(SitDown(), then_wait=8)
    ann = ann.reopened()
    ann.wait(8)
    assert ann.session.record.actions == laptop.session.record.actions == bob.session.record.actions


def test_a_reload_keeps_half_a_turn_and_a_second_tab_follows(sea):
    ann, bob = sea.seated()
    ann.step()
    ann.step()
    half = ann.session.record.actions
    ann = ann.reopened()
    assert ann.session.record.actions == half
    other = sea.phone(ann.location.current, beside=ann, relays=[])
    ann.take_turn()
    other.loop.call_soon(other.app.hear, NoteChanged("friends"))
    other.wait()  # One's own turn is there at once, so that no tap can cut into it.
    assert other.session.record.actions == bob.session.record.actions
    assert not other.app.screen.is_my_turn


def test_a_turn_that_cannot_be_saved_does_not_go_out(sea):
    async def refuse(*_):
        raise StorageError

    ann, bob = sea.seated()
    ann.database.update = refuse
    ann.take_turn()
    assert "would not save" in ann.status and not bob.session.history
    del ann.database.update
    ann.press("Try again", then_wait=8)
    assert bob.status == "Your turn"


@pytest.mark.parametrize("quitter", [0, 1])
def test_either_may_resign_and_a_rematch_needs_no_invitation(sea, quitter):
    phones = ann, bob = sea.seated()
    ann.step()
    phones[quitter].choose("Resign")
    phones[quitter].send(Agree(), then_wait=2)
    assert ann.session.state.outcome == bob.session.state.outcome
    assert ann.session.state.outcome.loser == quitter
    bob.send(PlayAgain())
    assert "Waiting for Ann to agree" in bob.markup
    assert ann.status == "Bob is ready for the next game"
    ann.send(PlayAgain(), then_wait=2)
    assert ann.status == "Your turn" and bob.session.heading.match.game == 2
    assert history(ann) == history(bob) != []
    assert ("you 0, Bob 1", "you 1, Bob 0")[quitter] in ann.rows[0].detail


def test_a_rematch_by_links_never_says_that_the_one_who_asked_has_yet_to_agree(sea):
    ann, bob = sea.seated_by_links()
    ann.press("Say", "Good game")
    ann.choose("Resign")
    ann.send(Agree())
    ann.press("Send the result")
    bob.open(ann.copy_link())
    assert "Good game" in bob.screen.status.said
    ann.send(PlayAgain())
    ann.press("Send a link")
    bob.open(ann.copy_link())
    assert bob.screen.status[:2] == ("", "Ann is ready for the next game")
    bob.send(PlayAgain())
    assert bob.screen.heading == "Now send Ann a link"
    bob.press("Send a link")
    ann.open(bob.copy_link())
    assert (bob.screen.heading, ann.status) == ("Waiting for Ann to start the game", "Your turn")


def test_a_match_is_listened_for_between_its_games(sea):
    ann, bob = sea.seated(SHORT, Edited("target", "15"))
    sea.finish(ann, bob)
    ann.wait(3600)
    bob.send(PlayAgain())
    assert ann.device.badge == 1


def test_a_phrase_arrives_and_no_help_is_offered(sea):
    ann, bob = sea.seated()
    bob.press("Say", "Good luck")
    assert "Bob says: “Good luck”" in render(ann.screen.status)
    ann.step()
    offered = [button.label for button in (*ann.screen.tools, *ann.app.screen.menu())]
    assert not re.search("Hint|Study|Review|Replay", " ".join(offered))


def test_names_stay_text_and_one_is_needed(sea):
    form = sea.phone("?page=invite").sit_down("  ")
    assert "Give a name" in form.markup
    _, link = sea.invite(name="<b>Ann</b>")
    assert "&lt;b&gt;Ann" in sea.phone(link).markup


def test_bad_links_and_embeds_are_refused_with_the_cause(sea):
    _, link = sea.invite()
    newer = links.fragment(b"\2" + links.read(link)[1:])
    for address, cause in (
        (link[:-30], "cut off"),
        (newer, "newer release"),
        (links.fragment(b"\1M\0"), "does not hold"),
        ("?page=friend&id=00", "not in this browser"),
        ("?embed=1#" + link.partition("#")[2], "inside another page"),
    ):
        phone = sea.phone(address)
        assert cause in phone.screen.message and phone.tools.connections == 0


def test_a_withdrawn_invitation_leaves_nothing(sea):
    ann, _ = sea.invite()
    ann.press("Show QR code")
    assert "qr-code" in ann.markup
    ann.press("Withdraw the invitation")
    ann.send(Agree())
    assert (ann.notes.read("friends"), ann.rows, sea.sockets) == (None, (), [])


def test_no_sentence_names_the_machinery():
    source = inspect.getsource(text).split('"""', 2)[2]
    sentences = re.findall(r'"([^"\n]* [^"\n]*)"', source)
    assert not [one for one in sentences if re.search(r"(?i)\b(key|relay|hash)", one)]
