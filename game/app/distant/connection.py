"""The connection check: which relays answer, and the choice to do without them."""

from typing import NamedTuple
from urllib.parse import urlsplit

from game.app.distant.friends import Friends
from game.app.distant.relay import RelayState
from game.app.intents import Edited, Intent
from game.app.screen import Screen
from game.core.values import distinct


@distinct
class CheckAgain(NamedTuple): ...


class ConnectionView(NamedTuple):
    links_only: bool
    states: tuple[tuple[str, RelayState], ...]


class Connection(Screen):
    def __init__(self, friends: Friends, id: str) -> None:
        super().__init__(friends.app)
        self._friends, self._id = friends, id
        self._links_only = friends.all[id].exchange.links_only
        friends.post.reconnect()

    def view(self) -> ConnectionView:
        friends, friend = self._friends, self._friends.all.get(self._id)
        states = friends.post.states if friend and friends.post.is_needed_by(friend) else {}
        named = tuple((urlsplit(url).netloc, state) for url, state in states.items())
        return ConnectionView(self._links_only, named)

    def handle(self, intent: Intent) -> None:
        match intent:
            case CheckAgain():
                self._friends.post.reconnect()
            case Edited(_, value):
                self._links_only = links_only = bool(value)
                self._friends.start(self._id, lambda exchange: exchange.remark(0, links_only))
