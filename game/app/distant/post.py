"""The site's relays, connected for just as long as some game needs them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.app.distant.exchange import Exchange
from game.app.distant.mailbox import Mailbox
from game.app.distant.relay import Relay, RelayState
from game.app.distant.tools import FriendTools
from game.app.jobs import Jobs

if TYPE_CHECKING:
    from game.app.distant.friends import Friends


class Post:
    def __init__(self, friends: "Friends", tools: FriendTools) -> None:
        self._friends, self._tools, self._app = friends, tools, friends.app
        self._jobs = Jobs(friends.app)
        self._relays: list[Relay] = []
        self.mailboxes: dict[str, Mailbox] = {}

    @property
    def states(self) -> dict[str, RelayState]:
        return {relay.url: relay.state for relay in self._relays}

    def serve(self, exchanges: Iterable[Exchange]) -> None:
        """Listen for these exchanges and no others, and post whatever is new in them."""
        old = {mailbox.exchange.id: mailbox for mailbox in self.mailboxes.values()}
        self.mailboxes = {}
        for exchange in exchanges:
            mailbox = old.get(exchange.id)
            if not mailbox or mailbox.exchange.side.secret != exchange.side.secret:
                mailbox = Mailbox(exchange, self._tools)
            has_news = mailbox.exchange.news != exchange.news
            mailbox.exchange, self.mailboxes[mailbox.topic] = exchange, mailbox
            if has_news:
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
        result = await self._friends.take_relayed(mailbox.exchange.id.hex(), message)
        if result == "disputed":  # The friend's other device mends itself from this seat's copy.
            self._post(mailbox)
        return result != "unsaved"

    async def confirm(self, mailbox: Mailbox, news: bytes) -> None:
        await self._friends.note_relayed(mailbox.exchange.id.hex(), news)

    def relay_changed(self) -> None:
        self._app.refresh()
