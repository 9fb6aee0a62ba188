"""`?page=friend&id=` and `#friend=`: which screen a game with a friend, or its link, opens."""

from game.app.address import Address, link
from game.app.app import App
from game.app.distant import links, wire
from game.app.distant.elsewhere import Elsewhere
from game.app.distant.exchange import Exchange, id_of
from game.app.distant.faults import RefusedError
from game.app.distant.friends import Friends, address_of, friends_for
from game.app.distant.joining import Joining
from game.app.distant.kept import Friend
from game.app.distant.moving import Moving
from game.app.distant.progress import delivery
from game.app.distant.table import friend_table
from game.app.distant.waiting import Waiting
from game.app.distant.wire import HOST, Invitation, Message
from game.app.screen import Screen
from game.core.errors import InvalidError
from game.text import distant as text
from game.text.invalid import distant as invalid


async def open_screen(app: App, address: Address) -> Screen:
    friends = await friends_for(app, address)
    if not address.fragment:
        if address.id not in friends.all:
            raise InvalidError(invalid.UNKNOWN_GAME)
        return _game_screen(friends, address.id)
    data = links.read(f"#{address.fragment}")
    kind = wire.kind_of(data)
    if kind == wire.INVITATION:
        return _open_invitation(friends, Invitation.from_bytes(data))
    if kind == wire.SEAT:
        return _open_seat(friends, Exchange.from_bytes(data))
    return await _open_turn(friends, data)


def _open_invitation(friends: Friends, invitation: Invitation) -> Screen:
    friend = friends.all.get(id_of(invitation.key).hex())
    if not friend:
        return Joining(friends, invitation)
    exchange = friend.exchange
    if exchange.seat != HOST:
        return _arrive(friends, friend.id, _if_outdated(friends, friend))
    is_open = exchange.stage == "invited"
    remark = text.OWN_INVITATION if is_open else text.own_used_invitation(exchange.friend)
    return _arrive(friends, friend.id, remark)


def _open_seat(friends: Friends, exchange: Exchange) -> Screen:
    exchange.check()
    friend = friends.all.get(exchange.id.hex())
    if friend and friend.exchange.seat != exchange.seat:
        raise InvalidError(invalid.OTHER_SEAT_HERE)
    return Moving(friends, exchange)


async def _open_turn(friends: Friends, data: bytes) -> Screen:
    message = Message.from_bytes(data)
    id = message.exchange_id.hex()
    if id not in friends.all:
        return Elsewhere(friends, data)
    before = friends.all[id].exchange
    try:
        await friends.receive(id, data)
    except RefusedError as error:
        return _arrive(friends, id, text.refused(error.fault, before.friend))
    friend = friends.all[id]
    if friend.exchange.to_bytes() != before.to_bytes():
        return _arrive(friends, id)
    is_own = message.seat == before.seat
    return _arrive(
        friends, id, text.own_link(before.friend) if is_own else _if_outdated(friends, friend)
    )


def _if_outdated(friends: Friends, friend: Friend) -> str:
    """For a link with nothing new, which could leave both waiting while a newer one lies unread."""
    is_waiting = delivery(friends.post, friend) in ("linked", "needs-link", "cut-off", "stuck")
    has_begun = friend.is_linked or friend.exchange.game.is_ready
    return text.older_link(friend.exchange.friend) if is_waiting and has_begun else ""


def _arrive(friends: Friends, id: str, remark: str = "") -> Screen:
    """The link leaves the location bar, and so the browser's history."""
    friends.app.relabel(address_of(id))
    if remark:
        friends.notify(id, remark)
    else:
        friends.withdraw_notice(id)
    return _game_screen(friends, id)


def _game_screen(friends: Friends, id: str) -> Screen:
    def reopen() -> None:
        friends.watcher = None
        friends.withdraw_notice(id)
        if id in friends.all:
            friends.app.show(_game_screen(friends, id))
        else:
            friends.app.go(link(page="invite"), replace=True)

    friend = friends.all[id]
    if friend.exchange.game.is_ready:
        return friend_table(friends, friend, reopen)
    return Waiting(friends, friend, reopen)
