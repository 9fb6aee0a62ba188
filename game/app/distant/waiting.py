"""Before a game can start: the invitation to send, or the wait for the other page to answer."""

from collections.abc import Callable
from typing import NamedTuple

from game.app.distant.errands import errands, run_errand, send_button
from game.app.distant.friends import Friends
from game.app.distant.kept import Friend
from game.app.distant.progress import by_links, delivery_in_words, score_of, summary
from game.app.distant.sending import LinkOffer, LinkView
from game.app.distant.terms import terms_in_words
from game.app.intents import Button, Intent
from game.app.screen import Screen
from game.text import distant as text


class WaitingView(NamedTuple):
    title: str
    heading: str
    explanation: str
    delivery: str
    link: LinkView | None
    send: Button | None
    terms: tuple[tuple[str, str], ...]
    score: str
    errands: tuple[Button, ...]


class Waiting(Screen):
    def __init__(self, friends: Friends, friend: Friend, reopen: Callable[[], None]) -> None:
        super().__init__(friends.app)
        self._friends, self._friend, self._reopen = friends, friend, reopen
        exchange, self._offer = friend.exchange, None
        self.title = text.with_friend(exchange.friend)
        if exchange.stage == "invited":
            self.title = text.TITLE
            invitation = exchange.invitation(friends.tools)
            message = text.invitation_message(invitation.host_name)
            self._offer = LinkOffer(self, invitation.to_bytes(), message)

    def resume(self) -> None:
        self._friends.watcher = self._follow

    def _follow(self) -> None:
        old, friend = self._friend.exchange, self._friends.all.get(self._friend.id)
        if friend and (friend.exchange.stage, friend.exchange.links_only) == (
            old.stage,
            old.links_only,
        ):
            self._friend = friend
        else:
            self._reopen()

    def view(self) -> WaitingView:
        friends, friend, exchange = self._friends, self._friend, self._friend.exchange
        stage, name, has_agreed = (
            exchange.stage,
            exchange.friend,
            bool(exchange.game.friend.commitment),
        )
        return WaitingView(
            self.title,
            summary(friends.post, friend),
            text.explanation(stage, name, has_agreed, by_links(friends.post, exchange)),
            delivery_in_words(friends.post, friend),
            self._offer.view() if self._offer else None,
            send_button(friend) if stage == "starting" else None,
            terms_in_words(exchange.side.terms),
            score_of(exchange),
            tuple(errands(friends, friend)),
        )

    def handle(self, intent: Intent) -> None:
        if not run_errand(self._friends, self._friend, intent) and self._offer:
            self._offer.handle(intent)

    def close(self) -> None:
        super().close()
        self._friends.watcher = None
