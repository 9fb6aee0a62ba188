"""One exchange as relays see it: a topic, under which each seat keeps one encrypted Nostr event."""

import asyncio
import json
from base64 import b64decode, b64encode
from hashlib import sha256
from typing import Any, NamedTuple

from game.app.distant.exchange import Exchange
from game.app.distant.shared_game import derive
from game.app.distant.tools import FriendTools

KIND = 31_412  # Replaceable, and given to nothing else.
KEPT_SECONDS = 60 * 24 * 3600
MAX_CLOCK_GAP = 600
REMEMBERED = 8


class Letter(NamedTuple):
    """A message made ready for relays."""

    message: bytes
    news: bytes
    event: dict[str, Any]


class Mailbox:
    def __init__(self, exchange: Exchange, tools: FriendTools) -> None:
        self.exchange, self._tools = exchange, tools
        self.topic = derive(exchange.keys.invitation, b"topic").hex()
        self._key = derive(exchange.keys.invitation, b"encryption")
        self._secret = derive(exchange.side.secret, b"signing")
        self._author = tools.public_key(self._secret).hex()
        self._letter: Letter | None = None
        self._writing = asyncio.Lock()
        self._latest = 0  # A relay replaces an event only with a strictly later one.
        self._opened: dict[str, bytes] = {}

    async def letter(self, now: int) -> Letter:
        async with self._writing:  # Every relay gets the same one.
            return await self._write(now)

    async def _write(self, now: int) -> Letter:
        exchange = self.exchange
        message, news = exchange.message, exchange.news
        while not self._letter or self._letter.message != message:
            created = self._latest = max(now, self._latest + 1)
            tags = [["d", self.topic], ["expiration", str(created + KEPT_SECONDS)]]
            content = b64encode(await self._tools.encrypt(self._key, message)).decode()
            signed = [0, self._author, created, KIND, tags, content]
            digest = sha256(json.dumps(signed, separators=(",", ":")).encode()).digest()
            names = "pubkey", "created_at", "kind", "tags", "content"
            event = dict(zip(names, signed[1:], strict=True), id=digest.hex())
            event["sig"] = (await self._tools.sign(self._secret, digest)).hex()
            # A later event from another device may have come in meanwhile.
            self._letter = Letter(message, news, event) if created == self._latest else None
        return self._letter

    async def open(self, content: str) -> tuple[bytes, bool]:
        """An event's message, empty for a stranger's, and whether it is new to this page."""
        if content in self._opened:
            return self._opened[content], False
        try:
            message = await self._tools.decrypt(self._key, b64decode(content))
        except ValueError:
            message = b""
        if message:
            self._opened = dict([*self._opened.items(), (content, message)][-REMEMBERED:])
        return message, bool(message)

    def forget(self, content: str) -> None:
        self._opened.pop(content, None)

    def note_event(self, author: str, created: int, content: str, now: int) -> bool:
        """True for this seat's own event, perhaps from another device, which the next must beat."""
        if author != self._author:
            return False
        is_last = self._letter and self._letter.event["content"] == content
        if not is_last and self._latest <= created <= now + MAX_CLOCK_GAP:
            self._latest, self._letter = created, None
        return True
