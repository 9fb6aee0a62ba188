"""Browsers whose storage can fail or stop at any write, and their tabs."""

import asyncio
from functools import wraps
from itertools import count

from game.app.library import backup
from game.app.library.library import Library
from game.app.library.stores import MemoryDatabase, MemoryLocal, StorageError
from game.catalogue import replay
from game.core.dice import Dice
from game.core.record import Record, Seat
from game.core.thinking import finish
from tests.games import play_at_random

_clock = count(1_800_000_000)


class Local(MemoryLocal):
    def __init__(self, device):
        super().__init__()
        self.device, self.works = device, True

    def write(self, key, text):
        return self.works and self.device.may_write() and super().write(key, text)


class Database(MemoryDatabase):
    """It answers a moment later, as a real one does, so other work can come between."""

    def __init__(self, device):
        super().__init__()
        self.device, self.works = device, True

    async def _answer(self, is_write=False):
        await asyncio.sleep(0)
        if not self.works or (is_write and not self.device.may_write()):
            raise StorageError

    async def read(self, keys):
        await self._answer()
        return await super().read(keys)

    async def scan(self, after, before, limit):
        await self._answer()
        return await super().scan(after, before, limit)

    async def update(self, keys, change):
        await self._answer(is_write=True)
        await super().update(keys, change)


class Device:
    def __init__(self):
        self.local, self.database = Local(self), Database(self)
        self.writes_left = float("inf")

    def may_write(self):
        self.writes_left -= 1
        return self.writes_left >= 0

    def repair(self):
        self.local.works = self.database.works = True
        self.writes_left = float("inf")

    def tab(self):
        return Library(self.local, self.database, lambda: next(_clock))


class File:
    def __init__(self, text):
        self.content = text if isinstance(text, bytes) else text.encode()
        self.size = len(self.content)

    async def read(self, start, end):
        return self.content[start:end]


async def at_once(thinking):
    return finish(thinking)


async def exported(library):
    parts = []
    await backup.export(library, {}, parts.append, lambda *_: None)
    return "".join(parts)


async def imported(library, text):
    return await backup.restore(library, File(text), at_once, lambda *_: None)


async def records(library):
    return [copy.record async for copies in library.every_game() for copy in copies]


def run(story):
    """Turns an `async def` test into a plain one."""

    @wraps(story)
    def test(*arguments, **named):
        asyncio.run(story(*arguments, **named))

    return test


def play_on(keeper, actions=20_000, seed=0):
    play_at_random(keeper.session, seed, len(keeper.session.history) + actions)
    keeper.save()
    return keeper


def against_computer(**heading):
    seats = Seat("You"), Seat("Bosun", "casual")
    return replay(Record("acey-deucey", seats, Dice.fresh(), "standard", **heading))
