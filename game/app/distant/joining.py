"""An invitation, as the friend who was sent it sees it."""

from typing import NamedTuple

from game.app.distant.exchange import Exchange, checked
from game.app.distant.friends import Friends
from game.app.distant.sitting_down import SeatForm, SeatView
from game.app.distant.terms import terms_in_words
from game.app.distant.wire import Invitation
from game.app.intents import Intent
from game.app.screen import Screen
from game.text import distant as text


class JoiningView(NamedTuple):
    heading: str
    terms: tuple[tuple[str, str], ...]
    seat: SeatView


class Joining(Screen):
    title = text.INVITATION

    def __init__(self, friends: Friends, invitation: Invitation) -> None:
        super().__init__(friends.app)
        self._friends, self._invitation = friends, invitation
        self._terms = terms_in_words(checked(invitation.terms))
        self._seat = SeatForm(self, friends, self._join, invitation.links_only)

    def _join(self, name: str, links_only: bool, entropy: bytes, now: str) -> Exchange:
        return Exchange.join(self._invitation, name, links_only, entropy, now, self._friends.tools)

    def view(self) -> JoiningView:
        return JoiningView(text.invites(self._invitation.host_name), self._terms, self._seat.view)

    def handle(self, intent: Intent) -> None:
        self._seat.handle(intent)
