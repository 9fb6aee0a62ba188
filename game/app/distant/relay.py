"""A connection to one Nostr relay, which may be slow, strict, silent or gone."""

import asyncio
import json
from collections.abc import Mapping
from typing import Literal, Protocol

from game.app.distant.mailbox import KIND, Letter, Mailbox
from game.app.distant.tools import FriendTools, Socket
from game.core.errors import InvalidError
from game.core.json_data import read_json

ANSWER_SECONDS = 10
RETRY_SECONDS = (1, 3, 10, 30, 60)
REFUSED_SECONDS = 15
MAX_TEXT = 32_768
MAX_WAITING = 500

RelayState = Literal["connecting", "answers", "refuses", "silent"]


class Correspondent(Protocol):
    """Whom a relay works for."""

    @property
    def mailboxes(self) -> Mapping[str, Mailbox]:
        """By topic."""

    def unix_time(self) -> int: ...

    async def deliver(self, mailbox: Mailbox, message: bytes) -> bool:
        """False if the message could not be saved, and should be taken if it comes again."""

    async def confirm(self, mailbox: Mailbox, news: bytes) -> None: ...

    def relay_changed(self) -> None: ...


class Relay:
    def __init__(self, url: str, tools: FriendTools, owner: Correspondent) -> None:
        self.url, self._tools, self._owner = url, tools, owner
        self.state: RelayState = "connecting"
        self._inbox: asyncio.Queue[str | None] = asyncio.Queue()  # None: the socket closed.
        self._topics: list[str] = []
        self._subscriptions = self._failures = 0
        self._is_caught_up = False
        self._held: dict[str, bytes] = {}  # This seat's message there, by topic.
        self._due: set[str] = set()
        self._posted: dict[str, tuple[str, Letter]] = {}  # By event id, until it is answered.
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def post(self, topic: str) -> None:
        self._due.add(topic)
        self.wake()

    def wake(self) -> None:
        """Look again at the owner's mailboxes."""
        self._inbox.put_nowait("")

    async def run(self) -> None:
        """Until cancelled."""
        while True:
            self._inbox = asyncio.Queue()
            self._topics, self._held, self._posted = [], {}, {}
            socket = self._tools.connect(self.url, self._hear, lambda: self._inbox.put_nowait(None))
            try:
                await self._speak(socket)
                while (text := await self._inbox.get()) is not None:
                    await self._read(text)
                    await self._speak(socket)
            finally:
                socket.close()
                for name in list(self._timers):
                    self._stop_timer(name)
            self._set_state("silent")
            await asyncio.sleep(RETRY_SECONDS[min(self._failures, len(RETRY_SECONDS) - 1)])
            self._failures += 1

    def _hear(self, text: str) -> None:
        if len(text) <= MAX_TEXT and self._inbox.qsize() < MAX_WAITING:
            self._inbox.put_nowait(text)

    async def _speak(self, socket: Socket) -> None:
        mailboxes = self._owner.mailboxes
        if self._topics != (topics := sorted(mailboxes)):
            if self._topics:
                socket.send(json.dumps(["CLOSE", str(self._subscriptions)]))
            self._topics, self._is_caught_up = topics, False
            self._subscriptions += 1
            wanted = {"kinds": [KIND], "#d": topics}
            socket.send(json.dumps(["REQ", str(self._subscriptions), wanted]))
            self._expect("stored")
        # Posting before reading could replace a turn that another device left here.
        while self._is_caught_up and self._due and "refused" not in self._timers:
            if mailbox := mailboxes.get(self._due.pop()):
                await self._post(mailbox, socket)

    async def _post(self, mailbox: Mailbox, socket: Socket) -> None:
        exchange = mailbox.exchange
        if self._held.get(mailbox.topic) == exchange.message:
            await self._owner.confirm(mailbox, exchange.news)
        elif exchange.stage != "invited":
            letter = await mailbox.letter(self._owner.unix_time())
            self._posted[letter.event["id"]] = mailbox.topic, letter
            socket.send(json.dumps(["EVENT", letter.event]))
            self._expect("posted")

    async def _read(self, text: str) -> None:
        try:
            said = read_json(text) if text else None
        except InvalidError:
            return
        match said:
            case [
                "EVENT",
                _,
                {
                    "pubkey": str(by),
                    "created_at": int(at),
                    "content": str(content),
                    "tags": [*tags],
                },
            ]:
                for mailbox in list(self._owner.mailboxes.values()):
                    if ["d", mailbox.topic] in tags:
                        await self._take(mailbox, by, at, content)
            case ["EOSE", subscription] if subscription == str(self._subscriptions):
                self._catch_up()
            case ["CLOSED", subscription, *_] if subscription == str(self._subscriptions):
                self._inbox.put_nowait(None)
            case ["OK", str(event), bool(is_taken), *_] if event in self._posted:
                await self._settle(*self._posted.pop(event), is_taken)

    async def _take(self, mailbox: Mailbox, author: str, created: int, content: str) -> None:
        message, is_new = await mailbox.open(content)
        if message and mailbox.note_event(author, created, content, self._owner.unix_time()):
            self._held[mailbox.topic] = message
        if is_new and not await self._owner.deliver(mailbox, message):
            mailbox.forget(content)

    def _catch_up(self) -> None:
        self._stop_timer("stored")
        self._is_caught_up, self._failures = True, 0
        self._set_state("answers")
        self._due.update(self._topics)

    async def _settle(self, topic: str, letter: Letter, is_taken: bool) -> None:
        if not self._posted:
            self._stop_timer("posted")
        self._set_state("answers" if is_taken else "refuses")
        if not is_taken:
            self._due.add(topic)
            self._start_timer("refused", REFUSED_SECONDS, "")
        elif mailbox := self._owner.mailboxes.get(topic):
            self._held[topic] = letter.message
            await self._owner.confirm(mailbox, letter.news)

    def _expect(self, answer: str) -> None:
        """A socket can die without a word, so silence closes it."""
        self._start_timer(answer, ANSWER_SECONDS, None)

    def _start_timer(self, name: str, seconds: float, then: str | None) -> None:
        def ring() -> None:
            del self._timers[name]
            self._inbox.put_nowait(then)

        if name not in self._timers:
            self._timers[name] = asyncio.get_running_loop().call_later(seconds, ring)

    def _stop_timer(self, name: str) -> None:
        if timer := self._timers.pop(name, None):
            timer.cancel()

    def _set_state(self, state: RelayState) -> None:
        if state != self.state:
            self.state = state
            self._owner.relay_changed()
