"""Which module opens each address. Each is imported only when it is wanted."""

from importlib import import_module
from typing import TYPE_CHECKING

from game.app.address import Address
from game.app.screen import Screen
from game.core.errors import InvalidError, refusing_at
from game.text.invalid import addresses

if TYPE_CHECKING:
    from game.app.app import App

# Each has `async def open_screen(app, address) -> Screen`.
PAGES = {
    "home": "home",
    "new": "set_up",
    "settings": "settings_page",
    "history": "library.history",
    "open": "library.open_page",
    "replay": "study.replay",
    "analyse": "study.analysis",
    "progress": "study.progress",
    "lessons": "learning.lessons",
    "puzzle": "learning.daily",
    "puzzles": "learning.practice",
    "mistakes": "learning.mistakes",
    "invite": "distant.invitation",
    "friend": "distant.friend",
    "embed": "embed_builder",
}
FRAGMENTS = {"record": PAGES["replay"], "friend": PAGES["friend"]}


async def screen_for(app: "App", address: Address) -> Screen:
    screen: Screen = await import_module(f"game.app.{_module(address)}").open_screen(app, address)
    return screen


def _module(address: Address) -> str:
    if module := FRAGMENTS.get(address.fragment.partition("=")[0]):
        return module
    if address.page:
        if address.page not in PAGES:
            with refusing_at(addresses.option("page")):
                raise InvalidError(addresses.not_one_of(address.page, PAGES))
        return PAGES[address.page]
    if not address.game:
        return PAGES["home"]
    if address.mode == "quiz":
        return "learning.quiz"
    return "play.unsaved" if address.embed or address.mode else "library.saved_game"
