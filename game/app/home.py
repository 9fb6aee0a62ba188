"""The home screen: the two games, those in progress, and the way to everything else."""

from typing import NamedTuple

from game.app.address import Address
from game.app.app import App
from game.app.friend_games import friends_card
from game.app.learning.home_card import LearningCardView, learning_card
from game.app.library.home_card import HomeGames
from game.app.screen import Screen, View
from game.learning.progress import Result


class HomeView(NamedTuple):
    """With nothing in it, this is the page's first paint."""

    learning: LearningCardView = LearningCardView(True, False, Result(), 0)
    awaited: View | None = None  # Games with friends, when one of them waits for the player.
    unfinished: tuple[tuple[str, str], ...] = ()  # A game's name, and the address to go on at.
    sections: tuple[View, ...] = ()


class Home(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = HomeGames(self)

    def view(self) -> HomeView:
        friends = friends_card(self.app)
        is_awaited = friends is not None and any(row.call for row in friends.rows)
        return HomeView(
            learning_card(self.app, self._games.has_played),
            friends if is_awaited else None,
            tuple(self._games.unfinished.items()),
            tuple(filter(None, (None if is_awaited else friends, self._games.view()))),
        )


async def open_screen(app: App, address: Address) -> Home:
    return Home(app)
