"""Every game with a distant friend on this device: kept, posted, filed and counted."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Literal

from game.app import friend_games
from game.app.address import Address, link
from game.app.app import App
from game.app.distant.exchange import Exchange
from game.app.distant.faults import RefusedError
from game.app.distant.kept import Change, Friend, Kept
from game.app.distant.post import Post
from game.app.distant.relay import RelayState
from game.app.distant.tools import FriendTools
from game.app.intents import Intent
from game.app.jobs import Jobs
from game.app.library.service import open_library
from game.app.library.stores import StorageError
from game.app.outside import NoteChanged, Returned
from game.catalogue import replay
from game.core.errors import InvalidError
from game.text import distant as text
from game.text.words import sentence

LINGER_SECONDS = 120  # After a game, for "Good game" and the offer of a rematch.

Delivery = Literal["relayed", "sending", "stuck", "needs-link", "linked"]


def address_of(id: str) -> str:
    return link(page="friend", id=id)


class Friends:
    def __init__(self, app: App) -> None:
        self.app, self._jobs = app, Jobs(app)
        self._kept = Kept(app.platform.database)
        self._post: Post | None = None
        self._starting = asyncio.Lock()
        self._lingering: dict[str, asyncio.TimerHandle] = {}
        self._actions = count()
        self.tools: FriendTools
        self.watcher: Callable[[], None] | None = None  # The friend's screen on show.
        self.stray_turn = b""  # A turn link that was opened before its seat came.
        app.listen(self._hear)
        self._jobs.start("load", self._load_quietly())

    @property
    def all(self) -> dict[str, Friend]:
        return self._kept.friends

    @property
    def has_relays(self) -> bool:
        return bool(self.app.platform.relays) and self.tools.can_encrypt

    @property
    def relay_states(self) -> dict[str, RelayState]:
        return self._post.states if self._post else {}

    def summary(self, friend: Friend) -> str:
        exchange = friend.exchange
        if self.delivery(friend) == "needs-link":
            return text.needs_link(exchange.friend)
        stage = "offered" if exchange.offer.commitment else exchange.stage
        return text.stage(stage, exchange.friend, exchange.game.standing.number == 1)

    def waits_here(self, friend: Friend) -> bool:
        exchange = friend.exchange
        is_unsent = self.delivery(friend) == "needs-link" and exchange.stage != "over"
        return exchange.stage == "own-turn" or bool(exchange.offer.commitment) or is_unsent

    def by_links(self, exchange: Exchange) -> bool:
        return not self.has_relays or any(remark.links_only for remark in exchange.remarks)

    def delivery(self, friend: Friend) -> Delivery | None:
        """How far the last thing that this seat did has got, if the friend may still lack it."""
        if not friend.exchange.has_news:
            return None
        if self.by_links(friend.exchange):
            return "linked" if friend.is_linked else "needs-link"
        if friend.is_relayed:
            return "relayed"
        if {"connecting", "answers"} & set(self.relay_states.values()):
            return "sending"
        return "linked" if friend.is_linked else "stuck"

    async def ready(self) -> "Friends":
        """With the tools fetched, and all that other tabs have saved."""
        async with self._starting:
            if not self._post:
                self.tools = await self.app.platform.friend_tools()
                self._post = Post(self, self.tools)
        try:
            await self._kept.reload()
        except StorageError:
            raise InvalidError(text.NOT_SAVED) from None
        self._settle()
        return self

    async def _load_quietly(self) -> None:
        """On other screens, trouble waits until the player opens a game."""
        with suppress(InvalidError):
            await self.ready()

    def _hear(self, news: Intent) -> None:
        if news == Returned() or news == NoteChanged(friend_games.KEY):
            self._jobs.start("load", self._load_quietly())
        if news == Returned():
            self.reconnect()

    def reconnect(self) -> None:
        if self._post:
            self._post.reconnect()

    async def add(self, exchange: Exchange) -> str:
        """A seat that is here already stays, unless this copy of it has something more."""
        id, now = exchange.id.hex(), self.app.platform.clock.now()

        def later(old: Friend | None) -> Friend:
            if old and not old.exchange.is_behind(exchange):
                return old
            return old._replace(exchange=exchange) if old else Friend(exchange, now)

        await self._save(id, later)
        self.app.platform.device.ask_to_persist()
        return id

    async def act(self, id: str, action: Callable[[Exchange], object]) -> None:
        def acted(friend: Friend | None) -> Friend | None:
            if friend:
                game = friend.exchange.game
                action(friend.exchange)
                if (game.standing, game.moves) != (
                    friend.exchange.game.standing,
                    friend.exchange.game.moves,
                ):
                    self._linger(id)
                    return friend._replace(changed=self.app.platform.clock.now())
            return friend

        await self._save(id, acted)

    def start(
        self,
        id: str,
        action: Callable[[Exchange], object],
        if_unsaved: Callable[[], None] | None = None,
    ) -> None:
        """Act in the background, and see it through even if the player leaves the screen."""

        async def acting() -> None:
            try:
                await self.act(id, action)
            except InvalidError:
                if not if_unsaved:
                    raise
                if_unsaved()

        self._jobs.start(f"act {next(self._actions)}", acting())

    async def receive(self, id: str, message: bytes) -> None:
        await self.act(id, lambda exchange: exchange.receive(message, self.tools))

    async def take_relayed(self, id: str, message: bytes) -> Literal["", "disputed", "unsaved"]:
        try:
            await self.receive(id, message)
        except RefusedError as error:
            if error.fault not in ("foreign", "second-guest"):
                self.report(id, error)
            return "disputed" if error.fault == "changed-past" else ""
        except InvalidError as error:
            self.app.notify(topic_of(id), sentence(str(error)))
            return "unsaved" if str(error) == text.NOT_SAVED else ""
        return ""

    def report(self, id: str, error: RefusedError) -> None:
        self.app.notify(topic_of(id), text.refused(error.fault, self.all[id].exchange.friend))

    async def note_relayed(self, id: str, news: bytes) -> None:
        def noted(friend: Friend | None) -> Friend | None:
            is_latest = friend and friend.exchange.news == news
            return friend._replace(relayed=news.hex()) if friend and is_latest else friend

        if id in self.all and not self.all[id].is_relayed:
            with suppress(InvalidError):  # It is posted again on the next connection.
                await self._save(id, noted)

    async def note_linked(self, id: str, news: bytes) -> None:
        await self._save(id, lambda friend: friend and friend._replace(linked=news.hex()))

    def remove(self, id: str) -> None:
        self._jobs.start(f"remove {id}", self._save(id, lambda _: None))
        self.app.platform.notes.write(draft_key(id), None)

    async def _save(self, id: str, change: Change) -> None:
        """A share is revealed, by link or relay, only once the turn that it follows is saved."""
        try:
            # Shielded, so that what is on the disk is never ahead of what is known here.
            if await asyncio.shield(self._kept.change(id, change)):
                notes = self.app.platform.notes
                notes.write(friend_games.KEY, os.urandom(4).hex() if self.all else None)
        except StorageError:
            raise InvalidError(text.NOT_SAVED) from None
        self._settle()

    def _settle(self) -> None:
        """Bring relays, History, the badge and the screen into line with what is saved."""
        if self._post:
            self._post.serve(f.exchange for f in self.all.values() if self.is_in_post(f))
        if not self._jobs.is_running("file") and any(
            friend.unfiled for friend in self.all.values()
        ):
            self._jobs.start("file", self._file())
        waiting = sum(map(self.waits_here, self.all.values()))
        if waiting != self.app.waiting_turns or not waiting:
            self.app.waiting_turns = waiting
            self.app.platform.device.set_badge(waiting)
        if self.watcher:
            self.watcher()
        self.app.refresh()

    def is_in_post(self, friend: Friend) -> bool:
        exchange = friend.exchange
        if exchange.links_only or not self.has_relays or exchange.stage == "taken":
            return False
        match = exchange.standing.match
        goes_on = exchange.stage != "over" or (match.target > 0 and match.game > 1)
        return (
            goes_on or friend.id in self._lingering or self.delivery(friend) in ("sending", "stuck")
        )

    def _linger(self, id: str) -> None:
        def leave() -> None:
            del self._lingering[id]
            self._settle()

        if timer := self._lingering.get(id):
            timer.cancel()
        self._lingering[id] = self.app.platform.loop.call_later(LINGER_SECONDS, leave)

    async def _file(self) -> None:
        """Each finished game goes to History once, so that deleting it there is final."""
        with suppress(StorageError, InvalidError):  # The next change or visit tries again.
            while friend := next((one for one in self.all.values() if one.unfiled), None):
                await self._file_games(friend)

    async def _file_games(self, friend: Friend) -> None:
        library = self.app.service(open_library)
        for record in (game.record for game in friend.unfiled):
            if any(mark.startswith(record.id) for mark in friend.filed):
                await library.delete(record.id)  # A resignation crossed its last turn.
            await library.add(replay(record))
        await self._save(friend.id, lambda now: now and now._replace(filed=(*friend.finished,)))


async def friends_for(app: App, address: Address) -> Friends:
    if address.embed:
        raise InvalidError(text.NOT_IN_EMBED)
    return await app.service(Friends).ready()


def score_of(exchange: Exchange) -> str:
    standing, own, other = exchange.standing, exchange.seat, 1 - exchange.seat
    wins, points = standing.wins, standing.points
    return text.score(exchange.friend, (wins[own], wins[other]), (points[own], points[other]))


def topic_of(id: str) -> str:
    return f"friend-{id}"


def draft_key(id: str) -> str:
    return f"friend-turn:{id}"
