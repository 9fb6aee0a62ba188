"""What the host's form and the guest's both ask: a name, and whether to use relays."""

import os
from collections.abc import Callable
from typing import NamedTuple

from game.app.distant.exchange import Exchange
from game.app.distant.friends import Friends, address_of
from game.app.intents import Edited, Intent
from game.app.screen import Screen
from game.core.errors import InvalidError
from game.core.names import clean_name
from game.core.values import distinct
from game.text.invalid import distant as invalid
from game.text.words import YOU, sentence

NAME, LINKS_ONLY = "name", "links-only"


@distinct
class SitDown(NamedTuple): ...


class SeatView(NamedTuple):
    name: str
    problem: str
    links_only: bool
    has_relays: bool


class SeatForm:
    """`seat` makes the exchange from a name, links only or not, entropy and the time."""

    def __init__(
        self,
        screen: Screen,
        friends: Friends,
        seat: Callable[[str, bool, bytes, str], Exchange],
        links_only: bool = False,
    ) -> None:
        self._screen, self._friends, self._seat = screen, friends, seat
        latest = max(friends.all.values(), key=lambda friend: friend.changed, default=None)
        name = latest.exchange.side.names[latest.exchange.seat] if latest else ""
        has_relays = friends.post.has_relays
        self.view = SeatView(name, "", links_only or not has_relays, has_relays)

    def handle(self, intent: Intent) -> None:
        match intent:
            case Edited(field, value) if field == NAME:
                self.view = self.view._replace(name=value, problem="")
            case Edited(field, value) if field == LINKS_ONLY:
                self.view = self.view._replace(links_only=bool(value))
            case SitDown() if not self._screen.jobs.is_running("sit"):
                self._screen.jobs.start("sit", self._sit_down())

    async def _sit_down(self) -> None:
        app = self._screen.app
        try:
            name = clean_name(self.view.name) if self.view.name.strip() else YOU
            if name == YOU:  # The friend's page would take that name for its own player.
                raise InvalidError(invalid.NAME_NEEDED)
            seat = self._seat(name, self.view.links_only, os.urandom(32), app.platform.clock.now())
            app.go(address_of(await self._friends.add(seat)), replace=True)
        except InvalidError as error:
            self.view = self.view._replace(problem=sentence(str(error)))
