"""The table's menu, and the commands that change settings."""

from game.art.markup import tag
from game.web import dialog, dom, settings
from game.web.commands import command
from game.web.routing import restyle
from game.web.screen import room
from game.web.sitting import Sitting


@command
def menu() -> None:
    assert room.screen
    session = room.screen.session
    playing = isinstance(room.screen, Sitting)
    items = [
        ("Mute" if settings.chosen["sound"] else "Unmute", "mute"),
        ("Settings", "show-settings"),
        ("The dice", "dice"),
        ("Share this game", "share"),
        *([("Replay this game", "replay-this")] if playing else []),
        ("History", "history"),
        ("New game", f"new-game {session.game.name}"),
    ]
    dialog.show("Menu", tag("div.menu", (dom.button("", name, do=do) for name, do in items)))


@command
def mute() -> None:
    settings.change({"sound": not settings.chosen["sound"]})
    dialog.close()


@command
def show_settings() -> None:
    settings.show_dialog()


@command
def change_settings() -> None:
    theme = settings.chosen["theme"]
    settings.read_dialog()
    if theme != settings.chosen["theme"]:
        room.address = room.address._replace(theme="")
    restyle()
