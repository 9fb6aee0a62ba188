"""A turn link, opened in a browser that does not have the seat."""

from typing import NamedTuple

from game.app.distant.friends import Friends
from game.app.distant.pasting import AskForLink, Pasting
from game.app.distant.sending import LinkOffer, LinkView
from game.app.intents import Intent
from game.app.screen import Screen
from game.text import distant as text


class ElsewhereView(NamedTuple):
    link: LinkView


class Elsewhere(Screen):
    title = text.TITLE

    def __init__(self, friends: Friends, message: bytes) -> None:
        super().__init__(friends.app)
        friends.stray_turn = message
        self._offer = LinkOffer(self, message, text.TITLE)

    def view(self) -> ElsewhereView:
        return ElsewhereView(self._offer.view())

    def handle(self, intent: Intent) -> None:
        if intent == AskForLink():
            self.app.open_dialog(Pasting(self.app))
        else:
            self._offer.handle(intent)
