"""Every game with a distant friend on this device, and all that follows from a change to one."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count

from game.app import friend_games
from game.app.address import Address, link
from game.app.app import App
from game.app.distant.draft import forget_draft
from game.app.distant.exchange import Exchange
from game.app.distant.filing import file_finished
from game.app.distant.kept import Change, Friend, Kept, UnsavedError
from game.app.distant.post import Post
from game.app.distant.progress import waits_here
from game.app.distant.tools import FriendTools
from game.app.intents import Intent
from game.app.jobs import Jobs
from game.app.library.service import open_library
from game.app.outside import NoteChanged, Returned
from game.core.errors import InvalidError
from game.text.invalid import distant as invalid


def address_of(id: str) -> str:
    return link(page="friend", id=id)


async def friends_for(app: App, address: Address) -> "Friends":
    if address.embed:
        raise InvalidError(invalid.NOT_IN_EMBED)
    return await app.service(Friends).ready()


class Friends:
    tools: FriendTools  # These two are there once it is ready.
    post: Post

    def __init__(self, app: App) -> None:
        self.app, self._jobs = app, Jobs(app)
        self._kept = Kept(app.service(open_library))
        self._starting, self._has_started = asyncio.Lock(), False
        self._actions = count()
        self.watcher: Callable[[], None] | None = None  # The friend's screen that is on show.
        self.stray_turn = b""  # A turn link that was opened before its seat came.
        app.listen(self._hear)
        self._jobs.start("load", self._load_quietly())

    @property
    def all(self) -> dict[str, Friend]:
        return self._kept.friends

    async def ready(self) -> "Friends":
        """With the tools fetched, and all that other tabs have saved."""
        async with self._starting:
            if not self._has_started:
                self.tools = await self.app.platform.friend_tools()
                self.post, self._has_started = Post(self), True
        await self._kept.reload()
        if bool(self.all) != bool(self.app.platform.notes.read(friend_games.KEY)):
            self._tell_other_tabs()
        self.settle()
        return self

    async def _load_quietly(self) -> None:
        """On other screens, trouble waits until the player opens a game."""
        with suppress(InvalidError):
            await self.ready()

    def _hear(self, news: Intent) -> None:
        if news in (Returned(), NoteChanged(friend_games.KEY)):
            self._jobs.start("load", self._load_quietly())
        if news == Returned() and self._has_started:
            self.post.reconnect()

    def notify(self, id: str, message: str) -> None:
        self.app.notify(f"friend-{id}", message)

    def withdraw_notice(self, id: str) -> None:
        self.app.withdraw(f"friend-{id}")

    async def add(self, exchange: Exchange) -> str:
        """A seat that is here already stays, unless this copy of it has something more."""
        id, now = exchange.id.hex(), self.app.platform.clock.now()

        def later(old: Friend | None) -> Friend:
            if not old:
                return Friend(exchange, now)
            return old._replace(exchange=exchange) if old.exchange.is_behind(exchange) else old

        await self.save(id, later)
        self.app.platform.device.ask_to_persist()
        return id

    def remove(self, id: str) -> None:
        self._jobs.start(f"remove {id}", self.save(id, lambda _: None))
        forget_draft(self.app.platform.notes, id)

    async def act(self, id: str, action: Callable[[Exchange], object]) -> None:
        def acted(friend: Friend | None) -> Friend | None:
            if not friend:
                return None
            before = friend.exchange.game
            action(friend.exchange)
            after = friend.exchange.game
            if (before.standing, before.moves) == (after.standing, after.moves):
                return friend
            self.post.linger(id)
            return friend._replace(changed=self.app.platform.clock.now())

        await self.save(id, acted)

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
            except UnsavedError:
                if not if_unsaved:
                    raise
                if_unsaved()

        self._jobs.start(f"act {next(self._actions)}", acting())

    async def receive(self, id: str, message: bytes) -> None:
        await self.act(id, lambda exchange: exchange.receive(message, self.tools))

    async def save(self, id: str, change: Change) -> None:
        """A share is revealed, by link or relay, only once the turn that it follows is saved."""

        async def saving() -> None:
            if await self._kept.change(id, change):
                self._tell_other_tabs()
                self.settle()

        await asyncio.shield(saving())  # What reaches the disk must also go out.

    def _tell_other_tabs(self) -> None:
        self.app.platform.notes.write(friend_games.KEY, os.urandom(4).hex() if self.all else None)

    def settle(self) -> None:
        """Bring relays, History, the badge and the screen into line with what is saved."""
        friends = self.all.values()
        self.post.serve(friends)
        if any(friend.unfiled for friend in friends) and not self._jobs.is_running("file"):
            self._jobs.start("file", file_finished(self))
        self.app.waiting_turns = sum(waits_here(self.post, friend) for friend in friends)
        self.app.platform.device.set_badge(self.app.waiting_turns)
        if self.watcher:
            self.watcher()
        self.app.refresh()
