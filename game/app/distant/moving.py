"""A private link to a seat, opened on the device that the seat is moving to."""

from contextlib import suppress
from typing import NamedTuple

from game.app.distant.exchange import Exchange
from game.app.distant.faults import RefusedError
from game.app.distant.friends import Friends, address_of
from game.app.distant.sitting_down import SitDown
from game.app.intents import Intent
from game.app.screen import Screen
from game.text import distant as text


class MovingView(NamedTuple):
    heading: str
    warning: str
    uses_relays: bool


class Moving(Screen):
    title = text.TITLE

    def __init__(self, friends: Friends, exchange: Exchange) -> None:
        super().__init__(friends.app)
        self._friends, self._exchange = friends, exchange

    def view(self) -> MovingView:
        exchange = self._exchange
        return MovingView(
            text.continue_with(exchange.friend),
            text.seat_of(exchange.side.names[exchange.seat]),
            self._friends.post.has_relays and not exchange.links_only,
        )

    def handle(self, intent: Intent) -> None:
        if intent == SitDown():
            self.jobs.start("sit", self._sit_down())

    async def _sit_down(self) -> None:
        friends = self._friends
        id = await friends.add(self._exchange)
        if friends.stray_turn:
            with suppress(RefusedError):  # It may belong to another game.
                await friends.receive(id, friends.stray_turn)
        self.app.go(address_of(id), replace=True)
