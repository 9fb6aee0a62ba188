"""Each finished game goes to History once, so that deleting it there is final."""

from contextlib import suppress
from typing import TYPE_CHECKING

from game.app.distant.kept import Friend, UnsavedError
from game.app.library.service import open_library
from game.app.library.stores import StorageError
from game.catalogue import replay

if TYPE_CHECKING:
    from game.app.distant.friends import Friends


async def file_finished(friends: "Friends") -> None:
    with suppress(StorageError, UnsavedError):  # The next change or visit tries again.
        while friend := next((one for one in friends.all.values() if one.unfiled), None):
            await _file(friends, friend)


async def _file(friends: "Friends", friend: Friend) -> None:
    library = friends.app.service(open_library)
    for record in (game.record for game in friend.unfiled):
        if any(mark.startswith(record.id) for mark in friend.filed):
            await library.delete(record.id)  # A resignation crossed its last turn.
        own = friend.exchange.seat
        seats = tuple(seat._replace(is_away=n != own) for n, seat in enumerate(record.seats))
        await library.add(replay(record._replace(seats=seats)))
    await friends.save(friend.id, lambda now: now and now._replace(filed=(*friend.finished,)))
