"""Setting up a game. Each game has its form here, under its own name."""

from importlib import import_module

from game.app.address import Address
from game.app.app import App
from game.app.screen import Screen
from game.core.errors import InvalidError
from game.text.invalid.addresses import NO_GAME


async def open_screen(app: App, address: Address) -> Screen:
    if not address.game:
        raise InvalidError(NO_GAME)
    form: Screen = import_module(f"{__name__}.{address.game.replace('-', '_')}").Form(app, address)
    return form
