"""The list of friends, for the home screen and the invitation page."""

from typing import NamedTuple

from game.app.distant.friends import Friends, address_of
from game.app.distant.kept import Friend
from game.app.distant.progress import score_of, summary, waits_here
from game.text import distant as text


class FriendRow(NamedTuple):
    title: str
    detail: str
    href: str
    call: str  # What waits for this player, if anything does.


class ListingView(NamedTuple):
    rows: tuple[FriendRow, ...]


def listing(friends: Friends) -> ListingView | None:
    """Those that wait for this player first, then the other games in progress, latest first."""
    order = sorted(friends.all.values(), key=lambda friend: friend.changed, reverse=True)
    order.sort(key=lambda one: (not waits_here(friends.post, one), one.exchange.stage == "over"))
    return ListingView(tuple(_row(friends, friend) for friend in order)) if order else None


def _row(friends: Friends, friend: Friend) -> FriendRow:
    exchange, state, address = friend.exchange, summary(friends.post, friend), address_of(friend.id)
    title = text.INVITATION if exchange.stage == "invited" else exchange.friend
    score = score_of(exchange)
    if exchange.stage == "own-turn":
        return FriendRow(title, score, address, state)
    call = text.WAITS_FOR_YOU if waits_here(friends.post, friend) else ""
    return FriendRow(title, " · ".join(filter(None, (state, score))), address, call)
