"""Two distant friends with no page, and a bad network between them."""

from itertools import islice
from random import Random

from game.acey_deucey import Resign
from game.app.distant.exchange import Exchange
from game.app.distant.faults import RefusedError
from game.app.distant.shared_game import derive
from game.app.distant.wire import Message, Terms
from game.catalogue import replay
from tools.toy_curve import CURVE

NOW = "2027-01-02T15:04:05Z"


def join(host, name="Bob", entropy=b"guest"):
    return Exchange.join(host.invitation(CURVE), name, False, entropy, NOW, CURVE)


def tell(sender, receiver):
    receiver.receive(sender.message, CURVE)


def seated(terms=None, seed=0):
    """A host and a guest who have both seen the opening."""
    host = Exchange.invite("Ann", terms or Terms(), False, b"host %d" % seed, NOW)
    guest = join(host, entropy=b"guest %d" % seed)
    tell(guest, host)
    tell(host, guest)
    return host, guest


def forged(sender, stake=None, **changes):
    """The sender's message from a tampered page: its game is changed, and its MAC is right."""
    message = Message.from_bytes(sender.message)
    game = message.games[-1]._replace(**changes)
    stakes = [*game.stakes]
    stakes[sender.seat] = stakes[sender.seat]._replace(**stake or {})
    message = message._replace(games=(game._replace(stakes=tuple(stakes)),))
    return message._replace(mac=derive(sender.keys.pair, *message.fields)[:16]).to_bytes()


def on_turn(*sides):
    """The two, with the one whose turn it is first."""
    return sorted(sides, key=lambda side: side.stage != "own-turn")


def at_random(random):
    """The rearmost checker or the next, so that games are varied but not endless."""

    def choose(table):
        if table.phase == "move":
            return random.choice(list(islice(table.options(), 2))).move
        return random.choice(table.legal_actions())

    return choose


def whole_turn(session, choose):
    """Play a turn at a table, and give its actions."""
    first, turn = len(session.history), session.turns
    while session.turns == turn and not session.state.outcome:
        session.play(session.next_roll if session.state.throw else choose(session.state))
    return [step.action for step in session.history[first:]]


def take_turn(side, seed=0):
    side.play(whole_turn(replay(side.game.record), at_random(Random(seed))))


class Tab:
    """An open page. It reads its device's storage before it acts, as the product does."""

    def __init__(self, device):
        self.device, self.read, self.exchange, self.table = device, None, None, None

    def current(self):
        if self.read != self.device["saved"]:
            self.exchange, self.table = Exchange.from_bytes(self.device["saved"]), None
        return self.exchange

    def save(self):
        self.read = self.device["saved"] = self.exchange.to_bytes()

    def turn(self, choose):
        """The table follows the exchange from where it was, so long games stay quick."""
        record = self.exchange.game.record
        played = self.table.record.actions if self.table else None
        if (
            played is None
            or self.table.heading.id != record.id
            or (record.actions[: len(played)] != played)
        ):
            self.table = replay(record)
        else:
            self.table.heading = record._replace(actions=())
            for word in record.actions[len(played) :]:
                self.table.say(word)
        return whole_turn(self.table, choose)


class Simulation:
    """Plays some games over a network that drops, delays, doubles and reorders.

    Pages restart, second tabs open and seats move to second devices at any moment.
    """

    def __init__(self, seed, terms, games, upsets=0.1, choose=None):
        self.random, self.games, self.upsets = Random(seed), games, upsets
        self.choose = choose or at_random(self.random)
        host = Exchange.invite("Ann", terms, False, self.random.randbytes(32), NOW)
        guest = join(host, entropy=self.random.randbytes(32))
        self.tabs = [[Tab({"saved": side.to_bytes()})] for side in (host, guest)]
        self.in_flight = []
        self.records = [{}, {}]
        self.faults = []
        self.sent = []
        self.second_devices = False

    def run(self):
        random = self.random
        for _ in range(5_000):
            seat = random.randrange(2)
            if random.random() < self.upsets:
                self.upset(seat)
            if self.in_flight and random.random() < 0.7:
                self.deliver(*self.in_flight.pop(random.randrange(len(self.in_flight))))
            elif not self.act(seat, random.choice(self.tabs[seat])) and not self.in_flight:
                if self.is_settled():
                    return self
                self.send(random.choice(self.tabs[seat]).current())  # A page reconnects.
        raise AssertionError("the games never ended")

    def upset(self, seat):
        tabs, chance = self.tabs[seat], self.random.random()
        if chance < 0.6:
            restarted = self.random.randrange(len(tabs))
            tabs[restarted] = Tab(tabs[restarted].device)
        elif len(tabs) == 1 and chance < 0.85:
            tabs.append(Tab(tabs[0].device))
        elif len(tabs) == 1 and not self.second_devices and tabs[0].current().game.is_ready:
            tabs.append(Tab(dict(tabs[0].device)))
            self.second_devices = True

    def act(self, seat, tab):
        exchange = tab.current()
        playing = exchange.stage in ("own-turn", "friends-turn")
        if playing and self.random.random() < self.upsets / 8:
            exchange.play([Resign(seat)])
        elif exchange.stage == "own-turn":
            exchange.play(tab.turn(self.choose))
        elif exchange.stage == "over" and exchange.game.standing.number < self.games:
            exchange.begin_next_game(NOW)
        else:
            return False
        self.keep(tab)
        self.send(exchange)
        return True

    def send(self, exchange):
        if exchange.stage != "invited":
            self.sent.append(exchange.message)
            for seat in (0, 1):
                copies = self.random.choice((0, 1, 1, 1, 2))
                listens = seat != exchange.seat or len(self.tabs[seat]) > 1
                self.in_flight += [(seat, self.sent[-1])] * copies * listens

    def deliver(self, seat, message):
        tab = self.random.choice(self.tabs[seat])
        exchange = tab.current()
        news = exchange.news
        try:
            exchange.receive(message, CURVE)
        except RefusedError as error:
            self.faults.append(error.fault)
        self.keep(tab)
        if exchange.news != news:
            self.send(exchange)

    def keep(self, tab):
        tab.save()
        for game in (tab.exchange.previous, tab.exchange.game):
            if game and game.outcome:
                self.records[tab.exchange.seat][game.standing.number] = game.record

    def is_settled(self):
        sides = [tab.current() for tabs in self.tabs for tab in tabs]
        ends = {(side.stage, side.game.standing.number, side.game.moves) for side in sides}
        return len(ends) == 1 and ends.pop()[:2] == ("over", self.games)
