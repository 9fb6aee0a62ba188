"""The app's one library, and the notices that it puts up."""

from typing import NamedTuple

from game.app.address import link
from game.app.app import App
from game.app.library.library import Library
from game.app.stored import Stored
from game.text.library import saving as text

HISTORY = link(page="history")


class Told(NamedTuple):
    unreadable: tuple[str, ...] = ()


def open_library(app: App) -> Library:
    """For `App.service`."""
    platform = app.platform
    library = Library(platform.notes, platform.database, platform.clock.time)

    def export() -> None:
        from game.app.library import transfer

        async def download() -> None:
            await transfer.export(app, lambda *_: None)

        app.jobs.start("export", download())

    def tell_whether_saving() -> None:
        if library.saver.is_saving:
            app.withdraw("saving")
            app.refresh()
        else:
            app.notify("saving", text.NOT_SAVING, text.EXPORT, export)

    library.saver.on_change = tell_whether_saving
    return library


async def tell_of_unreadable(app: App) -> None:
    """Once for each game that has been set aside."""
    keys = tuple(await app.service(open_library).unreadable())
    told = Stored(app.platform.notes, "told", Told())
    if not set(keys) <= set(told.value.unreadable):
        told.change(unreadable=keys)
        app.notify("unreadable", text.UNREADABLE, text.HISTORY, lambda: app.go(HISTORY))
