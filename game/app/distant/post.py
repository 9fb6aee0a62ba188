"""The site's relays, connected for just as long as some game needs them."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from game.app.distant.faults import RefusedError
from game.app.distant.kept import Friend, UnsavedError
from game.app.distant.mailbox import Mailbox
from game.app.distant.relay import Relay, RelayState
from game.app.jobs import Jobs
from game.core.errors import InvalidError
from game.text import distant as text
from game.text.words import sentence

if TYPE_CHECKING:
    from game.app.distant.friends import Friends

LINGER_SECONDS = 120  # After a game, for "Good game" and the offer of a rematch.


class Post:
    def __init__(self, friends: "Friends") -> None:
        self._friends, self._tools, self._app = friends, friends.tools, friends.app
        self._jobs = Jobs(friends.app)
        self._relays: list[Relay] = []
        self._lingering: dict[str, asyncio.TimerHandle] = {}
        self.has_relays = bool(self._app.platform.relays) and self._tools.can_encrypt
        self.mailboxes: dict[str, Mailbox] = {}

    @property
    def states(self) -> dict[str, RelayState]:
        return {relay.url: relay.state for relay in self._relays}

    def is_needed_by(self, friend: Friend) -> bool:
        exchange, match = friend.exchange, friend.exchange.standing.match
        if exchange.links_only or not self.has_relays or exchange.stage == "taken":
            return False
        goes_on = exchange.stage != "over" or (match.target > 0 and match.game > 1)
        is_untold = exchange.has_news and not (friend.is_relayed or friend.is_linked)
        return goes_on or is_untold or friend.id in self._lingering

    def linger(self, id: str) -> None:
        def leave() -> None:
            del self._lingering[id]
            self._friends.settle()

        if timer := self._lingering.get(id):
            timer.cancel()
        self._lingering[id] = self._app.platform.loop.call_later(LINGER_SECONDS, leave)

    def serve(self, friends: Iterable[Friend]) -> None:
        """Listen for those that need it, and post whatever is new in them."""
        old = {mailbox.exchange.id: mailbox for mailbox in self.mailboxes.values()}
        self.mailboxes = {}
        for exchange in (friend.exchange for friend in friends if self.is_needed_by(friend)):
            mailbox = old.get(exchange.id)
            if not mailbox or mailbox.exchange.side.secret != exchange.side.secret:
                mailbox = Mailbox(exchange, self._tools)
            before, mailbox.exchange = mailbox.exchange, exchange
            self.mailboxes[mailbox.topic] = mailbox
            if (before.news, before.own_remark) != (exchange.news, exchange.own_remark):
                self._post(mailbox)
        if bool(self.mailboxes) != bool(self._relays):
            self.reconnect()
        for relay in self._relays:
            relay.wake()

    def reconnect(self) -> None:
        """A phone's sockets die without a word while it sleeps."""
        self._jobs.stop_all()
        urls = self._app.platform.relays if self.mailboxes else ()
        self._relays = [Relay(url, self._tools, self) for url in urls]
        for relay in self._relays:
            self._jobs.start(relay.url, relay.run())

    def _post(self, mailbox: Mailbox) -> None:
        for relay in self._relays:
            relay.post(mailbox.topic)

    def unix_time(self) -> int:
        return int(self._app.platform.clock.time())

    async def deliver(self, mailbox: Mailbox, message: bytes) -> bool:
        id, name = mailbox.exchange.id.hex(), mailbox.exchange.friend
        try:
            await self._friends.receive(id, message)
        except RefusedError as error:
            if error.fault not in ("foreign", "second-guest"):  # Those are none of the friend's.
                self._friends.notify(id, text.refused(error.fault, name))
            if error.fault == "changed-past":  # The friend's other device mends itself from this.
                self._post(mailbox)
        except InvalidError as error:
            self._friends.notify(id, sentence(str(error)))
            return not isinstance(error, UnsavedError)
        return True

    async def confirm(self, mailbox: Mailbox, news: bytes) -> None:
        def noted(friend: Friend | None) -> Friend | None:
            is_latest = friend and friend.exchange.news == news
            return friend._replace(relayed=news.hex()) if friend and is_latest else friend

        friend = self._friends.all.get(mailbox.exchange.id.hex())
        if friend and not friend.is_relayed:
            with suppress(UnsavedError):  # It is confirmed again on the next connection.
                await self._friends.save(friend.id, noted)

    def relay_changed(self) -> None:
        self._app.refresh()
