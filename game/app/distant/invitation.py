"""`?page=invite`: the invitation form, and the friends there are already."""

from typing import NamedTuple

from game.acey_deucey import Rules
from game.app.address import Address
from game.app.app import App
from game.app.distant.exchange import Exchange, checked
from game.app.distant.friends import Friends, friends_for
from game.app.distant.listing import ListingView, listing
from game.app.distant.pasting import AskForLink, Pasting
from game.app.distant.sitting_down import SeatForm, SeatView
from game.app.distant.terms import terms_in_words
from game.app.distant.wire import Terms
from game.app.intents import Edited, Intent
from game.app.screen import Screen
from game.app.set_up.acey_deucey import edited_rules
from game.core.errors import refusing_at
from game.text import distant as text
from game.text.invalid.addresses import option


class InvitationView(NamedTuple):
    seat: SeatView
    rules: str
    target: int
    start: tuple[tuple[str, str], ...]
    friends: ListingView | None


class InvitationForm(Screen):
    title = text.TITLE

    def __init__(self, friends: Friends, terms: Terms) -> None:
        super().__init__(friends.app)
        self._friends, self._terms = friends, terms
        self._seat = SeatForm(self, friends, self._invite)

    def _invite(self, name: str, links_only: bool, entropy: bytes, now: str) -> Exchange:
        return Exchange.invite(name, self._terms, links_only, entropy, now)

    def view(self) -> InvitationView:
        terms = self._terms
        start = terms_in_words(terms)[-1:] if terms.start else ()
        return InvitationView(
            self._seat.view, terms.rules, terms.target, start, listing(self._friends)
        )

    def handle(self, intent: Intent) -> None:
        self._seat.handle(intent)
        match intent:
            case Edited("target", points):
                self._terms = self._terms._replace(target=int(points))
            case Edited():
                self._terms = self._terms._replace(rules=edited_rules(self._terms.rules, intent))
            case AskForLink():
                self.app.open_dialog(Pasting(self.app))


async def open_screen(app: App, address: Address) -> Screen:
    start = "".join(address.position.lower().split())
    with refusing_at(option("rules")):
        rules = str(Rules.parse(address.rules))
    with refusing_at(option("position")):
        terms = checked(Terms(rules, 0, start))
    return InvitationForm(await friends_for(app, address), terms)
