"""Moves what releases 1.0 and 1.1 stored into the library. Any step can be cut short or redone."""

from collections.abc import Iterable

from game.app.library.copies import merged
from game.app.library.filed import GAMES_AT_ONCE, OLD_KEYS
from game.app.library.intake import Arrival, InSlices, Intake
from game.app.library.library import Library, Progress
from game.app.library.recent import set_aside
from game.app.library.stores import Change
from game.catalogue import GAMES
from game.core.errors import IllegalError, InvalidError
from game.core.json_data import read_json
from game.core.thinking import finish


def move_saves(library: Library) -> None:
    """The one game of each kind that was kept in local storage."""
    for key in (f"game:{game}" for game in GAMES):
        if (text := library.local.read(key)) is None:
            continue
        try:
            copy = finish(Arrival.from_data(read_json(text)).replayed())
        except (InvalidError, IllegalError):
            set_aside(library.local, key)
            continue
        later = library.recent.get(copy.summary.key)
        # A tab of the old release may still be open, and save a game that has since moved on here.
        if library.saver.keep(merged([*filter(None, [later]), copy])[-1]):
            library.local.write(key, None)


async def move_history(library: Library, in_slices: InSlices, progress: Progress) -> None:
    """The finished and set-aside games. None is removed until the library has them all."""
    database = library.database
    if not (total := await database.count(*OLD_KEYS)):
        return
    intake, done, after = Intake(library, in_slices), 0, OLD_KEYS[0]
    batches = []
    while found := await database.scan(after, OLD_KEYS[1], GAMES_AT_ONCE):
        progress(done, total)
        texts = {key: text for key, text in found.items() if ":" not in key}  # Not in a Section.
        await intake.take({key: _parsed(text) for key, text in texts.items()})
        for key in texts.keys() & intake.refused.keys():
            await library.filed.unreadable.put(key, texts[key])
        batches.append(list(texts))
        after, done = max(found), done + len(found)
    await intake.finish()
    for keys in batches:
        await database.update((), _removal(keys))


def _removal(keys: Iterable[str]) -> Change:
    return lambda _: dict.fromkeys(keys)


def _parsed(text: str) -> object:
    try:
        return read_json(text)
    except InvalidError:
        return None
