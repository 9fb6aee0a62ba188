"""Export and Import as a player meets them: the file, what else rides in it, and the news."""

from typing import NamedTuple

from game.app.app import App
from game.app.intents import PickedFile
from game.app.jobs import in_slices
from game.app.library import backup
from game.app.library.library import Progress
from game.app.library.service import open_library
from game.app.stored import Stored, parsed
from game.core.errors import InvalidError, refusing_at
from game.learning import progress as learning
from game.text.library import history as text
from game.text.words import sentence

# Stored values that travel with the games, by key. Each has `merged`, which loses nothing.
CARRIED = {"learning": learning.Progress()}


class News(NamedTuple):
    good: str = ""
    bad: tuple[str, ...] = ()


async def export(app: App, progress: Progress) -> News:
    library, notes = app.service(open_library), app.platform.notes
    carried = {key: Stored(notes, key, empty).value._asdict() for key, empty in CARRIED.items()}
    parts: list[str] = []
    games = await backup.export(library, carried, parts.append, progress)
    await app.platform.device.download(text.FILE_NAME, parts)
    return News(text.exported(games), () if library.is_whole else (text.EXPORTED_PART,))


async def restore(app: App, file: PickedFile, progress: Progress) -> News:
    try:
        with refusing_at(text.not_imported(file.filename)):
            report = await backup.restore(app.service(open_library), file, in_slices, progress)
    except InvalidError as error:
        return News(bad=(sentence(str(error)),))
    for key, empty in CARRIED.items():
        stored = Stored(app.platform.notes, key, empty)
        stored.change(**stored.value.merged(parsed(report.progress.get(key), empty))._asdict())
    fates = report.fates
    good = text.imported(fates["added"], fates["updated"], fates["diverged"], fates["known"])
    flaws = [sentence(report.flaw)] if report.flaw else []
    return News(good, (*text.left_out(report.refused), *flaws))
