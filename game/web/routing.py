"""Moves between screens, following the address."""

from pyscript import document, window

from game.art.markup import tag
from game.core.errors import IllegalError, InvalidError
from game.core.link import PREFIX
from game.core.words import sentence
from game.web import commands, dialog, dom, settings, tables
from game.web.address import Address
from game.web.commands import command
from game.web.saves import SLOTS
from game.web.screen import room
from game.web.sitting import Sitting


def route() -> None:
    """Show what the address asks for, or say what is wrong with it."""
    dialog.close()
    try:
        room.address = Address.parse(window.location.search)
        _apply_theme()
        if window.location.hash.startswith(PREFIX):
            commands.named("watch-record")(window.location.hash)
        elif room.address.game:
            tables.open_address(room.address)
        else:
            show_home()
            if page := room.address.page:
                commands.attempt(commands.named({"embed": "embed-page"}.get(page, page)))
    except (InvalidError, IllegalError) as error:
        room.leave()
        dom.root.dataset.state = "failed"
        dom.fill("failure-text", sentence(str(error)))
        dom.fill("failure-action", tag("a.button.primary.full-only", "Go to the games", href="./"))


def show_home() -> None:
    room.leave()
    dom.root.dataset.screen, dom.root.dataset.state = "home", "ready"
    document.title = "Aces & Deuces"
    for game, slot in SLOTS.items():
        dom.root.toggleAttribute(f"data-saved-{game}", slot.in_progress)


def _apply_theme() -> None:
    dom.root.dataset.theme = room.address.theme or settings.chosen["theme"]


def restyle() -> None:
    _apply_theme()
    if room.screen:
        room.screen.fit()
        room.screen.refresh()


@command
def home() -> None:
    tables.visit(Address(theme=room.address.theme))
    route()
    dom.focus("#home .primary")


@command
def go_on() -> None:
    """Back to the game, after a replay or an error."""
    dialog.close()
    if isinstance(room.screen, Sitting):
        tables.sit(room.screen.save, room.screen.slot)
    else:
        route()


@command
def reload() -> None:
    window.location.reload()
