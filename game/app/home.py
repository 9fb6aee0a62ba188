"""The home screen: the two games, those in progress, and the way to everything else."""

from typing import NamedTuple

from game.app.address import Address
from game.app.app import App
from game.app.friend_games import friends_card
from game.app.learning.home_card import learning_card
from game.app.library.home_card import HomeGames
from game.app.screen import Screen, View


class HomeView(NamedTuple):
    """With nothing in it, this is the page's first paint."""

    unfinished: tuple[tuple[str, str], ...] = ()  # A game's name, and the address to go on at.
    lead: View | None = None  # Above the games.
    sections: tuple[View, ...] = ()


class Home(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = HomeGames(self)

    def view(self) -> HomeView:
        learning = learning_card(self.app, self._games.has_played)
        friends = friends_card(self.app)
        is_awaited = friends is not None and any(row.call for row in friends.rows)
        lead = friends if is_awaited else learning if learning.is_newcomer else None
        sections = (friends, self._games.view(), learning)
        others = tuple(view for view in sections if view is not None and view is not lead)
        return HomeView(tuple(self._games.unfinished.items()), lead, others)


async def open_screen(app: App, address: Address) -> Home:
    return Home(app)
