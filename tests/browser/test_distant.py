"""Two browsers, with real cryptography and real relays on loopback."""

import re
from contextlib import ExitStack

import pytest

from game.catalogue import open_record
from game.core.audit import Audit
from game.site.build import build
from tools.browser import at_path, serving
from tools.friend_page import await_status, await_turn, is_over, link_on, sit_down, take_turn
from tools.local_relay import local_relay


@pytest.fixture
def relays():
    """One to be killed, one that takes a post a minute, and a sound one."""
    with ExitStack() as stack:
        yield [
            stack.enter_context(relay) for relay in (local_relay(), local_relay(1), local_relay())
        ]


@pytest.fixture
def server(relays):
    with serving(at_path("games/dice", build([relay.url for relay in relays]))) as running:
        yield running


def sockets_of(player):
    opened = []
    player.page.on("websocket", lambda socket: opened.append(socket.url))
    return opened


def record_of(player):
    player.press("Menu", "Share this game")
    return open_record(link_on(player.page))


def test_a_game_outlasts_a_killed_relay_a_strict_one_and_closed_pages(visit, relays):
    ann = visit("?page=invite&position=4:9/4:9")
    sit_down(ann.page, "Ann", "Invite")
    bob = visit(link_on(ann.page).removeprefix(ann.home))
    sit_down(bob.page, "Bob", "Join")
    addresses = {}
    for turn, (mover, other) in enumerate([(ann, bob), (bob, ann)] * 50):
        mover.strict = False  # The browser logs each failure to reach the dead relay.
        if mover in addresses:
            mover.page.goto(addresses.pop(mover))
        if not await_turn(mover.page):
            break
        if turn == 0:
            relays[0].process.kill()
        if turn < 2:
            addresses[other] = other.page.url
            other.page.goto("about:blank")
        take_turn(mover.page)
        await_status(mover.page, "has gone out")
    assert turn > 1 and is_over(ann.page) and is_over(bob.page)
    hosts, guests = record_of(ann), record_of(bob)
    assert hosts.record == guests.record and Audit.of(hosts).passes
    assert all("WebSocket" in problem for problem in ann.problems + bob.problems)


def test_a_game_by_links_alone_opens_no_socket(visit):
    ann = visit("?page=invite&position=6:3/6:3")
    opened = [sockets_of(ann)]
    ann.page.get_by_label("Play by links only").check()
    sit_down(ann.page, "Ann", "Invite")
    ann.press("Show QR code")
    assert not ann.violations() and not ann.misfits()
    bob = visit(link_on(ann.page).removeprefix(ann.home))
    opened.append(sockets_of(bob))
    sit_down(bob.page, "Bob", "Join")
    bob.press("Send a link")
    for turn, (mover, other) in enumerate([(ann, bob), (bob, ann)] * 50):
        link = link_on(other.page)
        other.page.keyboard.press("Escape")
        if turn == 1:
            mover.page.goto(link)
        else:
            mover.press(*["Menu"] * (turn > 0), "Paste a link")
            mover.page.get_by_label("The link or the whole message").fill(f"Ahoy! {link} 73s")
            mover.press("Open")
        if not await_turn(mover.page):
            break
        take_turn(mover.page)
        await_status(mover.page, "has not gone out")
        mover.press("Send the result" if is_over(mover.page) else "Send your turn")
    assert record_of(ann).record == record_of(bob).record
    assert opened == [[], []]


def test_nothing_of_this_loads_for_other_players(visit):
    player, fetched = visit(start=False), []
    player.page.on("request", lambda request: fetched.append(request.url))
    opened = sockets_of(player)
    player.go("")
    assert not opened and not [url for url in fetched if re.search("distant|secp|uqr", url)]
