"""`?page=invite`: the invitation form, and the friends there are already."""

from typing import NamedTuple

from game.acey_deucey import PRESETS, Rules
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
from game.text import distant as text

TARGETS = (0, 15, 25, 50)
PRESET, TARGET = "preset", "target"


class InvitationView(NamedTuple):
    seat: SeatView
    rules: Rules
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
        rules = Rules.parse(terms.rules)
        return InvitationView(self._seat.view, rules, terms.target, start, listing(self._friends))

    def handle(self, intent: Intent) -> None:
        terms = self._terms
        match intent:
            case Edited(field, value) if field == PRESET:
                self._terms = terms._replace(rules=str(PRESETS[value]))
            case Edited(field, value) if field in Rules._fields:
                rules = Rules.parse(terms.rules)._replace(**{field: bool(value)})
                self._terms = terms._replace(rules=str(rules))
            case Edited(field, value) if field == TARGET:
                self._terms = terms._replace(target=int(value))
            case AskForLink():
                self.app.open_dialog(Pasting(self.app))
            case _:
                self._seat.handle(intent)


async def open_screen(app: App, address: Address) -> Screen:
    start = "".join(address.position.lower().split())
    terms = checked(Terms(str(Rules.parse(address.rules)), 0, start))
    return InvitationForm(await friends_for(app, address), terms)
