import asyncio
from random import Random

import pytest

from game.acey_deucey import Name
from game.app.acey_deucey.board import PickUp, PutDown
from game.app.acey_deucey.controls import NameDoubles
from game.app.distant.friends import Friends
from game.app.distant.sitting_down import SitDown
from game.app.friend_games import friends_card, friends_of
from game.app.intents import Edited, Go, OpenMenu
from game.web.views import render
from tests.relays import FakeRelay, FakeTools
from tests.world import Location, Tab, VirtualLoop

LONG = "24:3/24:3"


class Phone(Tab):
    """A tab on a device of its own or, with `beside`, on another's."""

    def __init__(self, sea, address, beside=None, **parts):
        self.sea = sea
        parts = {"relays": list(sea.relays), "tools": FakeTools(sea.relays)} | parts
        super().__init__(address.removeprefix(Location.site), beside, loop=sea.loop, **parts)
        self.loop.call_soon(friends_of, self.app)
        self.wait(1)

    def sit_down(self, name, *edits):
        self.send(Edited("name", name), *edits, SitDown(), then_wait=1)
        return self

    def open(self, link):
        self.send(Go(link.removeprefix(Location.site)), then_wait=8)

    def choose(self, label):
        self.send(OpenMenu())
        self.press(label)

    def copy_link(self):
        self.press("Copy")
        self.loop.call_soon(self.app.close_dialog)
        self.wait()
        return self.device.clipboard

    def close(self):
        self.tools.is_online = False
        self.app._listeners.clear()
        super().close()

    def reopened(self, address=None):
        self.close()
        return Phone(self.sea, self.location.current if address is None else address, self)

    def step(self):
        table = self.session.state
        if table.throw or table.phase == "done":
            self.send(self.screen.primary.intent)
        elif isinstance(action := table.legal_actions()[-1], Name):
            self.send(NameDoubles(1))
        else:
            self.send(PickUp(action.source), PutDown(action.target))

    def take_turn(self, then_wait=8):
        assert self.app.screen.is_my_turn
        playing = self.app.screen
        while playing.is_my_turn:
            self.step()
            render(self.screen.status)
        self.wait(then_wait)

    @property
    def status(self):
        return self.screen.status.text

    @property
    def notices(self):
        return " ".join(notice.text for notice in self.view.notices)

    @property
    def friends(self):
        return self.app.service(Friends)

    @property
    def rows(self):
        card = friends_card(self.app)
        return card.rows if card else ()

    @property
    def exchange(self):
        return self.friends.all[self.app.address.id].exchange


class Sea:
    """The time and the relays that lie between some devices."""

    def __init__(self):
        self.loop = VirtualLoop()
        self.relays = {f"wss://{name}.example": FakeRelay(self.loop) for name in ("one", "two")}

    def phone(self, address, **parts):
        return Phone(self, address, **parts)

    def invite(self, position=LONG, *edits, name="Ann"):
        host = self.phone(f"?page=invite&position={position}").sit_down(name, *edits)
        return host, host.screen.link.link

    def seated(self, position=LONG, *edits):
        ann, link = self.invite(position, *edits)
        bob = self.phone(link).sit_down("Bob")
        bob.wait(8)
        return ann, bob

    def seated_by_links(self, position=LONG):
        ann, bob = self.seated(position, Edited("links-only", "on"))
        bob.press("Send a link")
        ann.open(bob.copy_link())
        return ann, bob

    @staticmethod
    def finish(*phones):
        while mover := next((phone for phone in phones if phone.app.screen.is_my_turn), None):
            mover.take_turn()

    @property
    def sockets(self):
        return [socket for relay in self.relays.values() for socket in relay.sockets]


@pytest.fixture
def sea(monkeypatch):
    """Seeded, so that every run has the same dice."""
    monkeypatch.setattr("os.urandom", Random(1).randbytes)
    sea = Sea()
    yield sea
    tasks = asyncio.all_tasks(sea.loop)
    for task in tasks:
        task.cancel()
    sea.loop.run_until_complete(asyncio.sleep(0.001))
    sea.loop.close()
