"""The home screen: the two games, those in progress, and the way to everything else."""

from typing import NamedTuple

from game.app.address import Address
from game.app.app import App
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
        lead, last = None, None
        sections = tuple(filter(None, (self._games.view(), last)))
        return HomeView(tuple(self._games.unfinished.items()), lead, sections)


async def open_screen(app: App, address: Address) -> Home:
    return Home(app)
