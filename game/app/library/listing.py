"""The library as lines in a list: what each says, and where it leads."""

from contextlib import suppress

from game.app.address import link
from game.app.app import App
from game.app.jobs import in_slices
from game.app.library.filed import OLD_KEYS
from game.app.library.library import Progress
from game.app.library.matches import Series, in_series
from game.app.library.opening import upgrade_saves
from game.app.library.service import open_library
from game.app.library.stores import StorageError
from game.app.library.summary import Summary
from game.catalogue import GAMES
from game.text.library import games as text


async def every_series(app: App, upgrading: Progress, reading: Progress) -> list[Series]:
    """The latest first, and with whatever release 1 left in storage."""
    library = app.service(open_library)
    upgrade_saves(library)
    with suppress(StorageError):
        if await library.database.count(*OLD_KEYS):
            from game.app.library.upgrade import move_history

            await move_history(library, in_slices, upgrading)
    return await in_slices(in_series(await library.summaries(reading)))


def table_address(game: Summary) -> str:
    """Where play goes on: in this game or, if it is over, in the next."""
    return link(game=game.game, id=game.key, new=1 if game.outcome else "")


def players(game: Summary) -> str:
    return text.players(game.seats, GAMES[game.game].takes_skill)


def kind(game: Summary) -> str:
    """The game's title, and any rules but the usual ones."""
    rules = GAMES[game.game]
    variant = text.PRESETS.get(game.rules, text.HOUSE_RULES)
    return text.facts(rules.title, None if game.rules in ("", rules.read_rules("")) else variant)


def counts_losses(series: Series) -> bool:
    return any(game.outcome and game.outcome.winner is None for game in series.games)


def score(series: Series) -> str:
    return text.score(series.last.names, series.last.standing, counts_losses(series))
