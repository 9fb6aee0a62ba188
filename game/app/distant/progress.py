"""Where things stand with a friend: whose turn it is, and whether the last has gone out."""

from typing import Literal

from game.app.distant.exchange import Exchange
from game.app.distant.kept import Friend
from game.app.distant.post import Post
from game.text import distant as text

Delivery = Literal["relayed", "cut-off", "sending", "stuck", "needs-link", "linked"]


def by_links(post: Post, exchange: Exchange) -> bool:
    return not post.has_relays or any(remark.links_only for remark in exchange.remarks)


def is_cut_off(post: Post) -> bool:
    return set(post.states.values()) == {"silent"}


def delivery(post: Post, friend: Friend) -> Delivery | None:
    """How far the last thing that this seat did has got, if the friend may still lack it."""
    if not friend.exchange.has_news:
        return None
    if by_links(post, friend.exchange):
        return "linked" if friend.is_linked else "needs-link"
    if friend.is_relayed:
        return "cut-off" if is_cut_off(post) and friend.exchange.stage != "over" else "relayed"
    if post.is_needed_by(friend) and {"connecting", "answers"} & set(post.states.values()):
        return "sending"
    return "linked" if friend.is_linked else "stuck"


def delivery_in_words(post: Post, friend: Friend) -> str:
    exchange, state = friend.exchange, delivery(post, friend)
    if exchange.stage == "invited" and not by_links(post, exchange) and is_cut_off(post):
        return text.NOBODY_CAN_ANSWER
    if not state:
        return ""
    is_unbegun = exchange.stage == "friends-turn" and not exchange.game.moves
    return text.delivery(state, "friend-starts" if is_unbegun else exchange.stage, exchange.friend)


def waits_here(post: Post, friend: Friend) -> bool:
    """Nothing more happens until this player acts."""
    exchange = friend.exchange
    is_unsent = delivery(post, friend) == "needs-link" and exchange.stage != "over"
    return exchange.stage == "own-turn" or bool(exchange.offer.commitment) or is_unsent


def summary(post: Post, friend: Friend) -> str:
    exchange, state = friend.exchange, delivery(post, friend)
    if state in ("needs-link", "stuck"):
        return text.needs_link(exchange.friend) if state == "needs-link" else text.NOT_GONE_OUT
    stage = "offered" if exchange.offer.commitment else exchange.stage
    return text.stage(stage, exchange.friend, bool(exchange.game.friend.commitment))


def score_of(exchange: Exchange) -> str:
    standing, own, other = exchange.standing, exchange.seat, 1 - exchange.seat
    wins, points = standing.wins, standing.points
    return text.score(exchange.friend, (wins[own], wins[other]), (points[own], points[other]))
