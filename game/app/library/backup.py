"""The whole library as one file, out and back in."""

from codecs import getincrementaldecoder
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import NamedTuple, Protocol

from game.app.library.filed import GAMES_AT_ONCE
from game.app.library.intake import Fate, InSlices, Intake, departure
from game.app.library.library import Library, Progress
from game.app.library.stores import StorageError
from game.core import history_file
from game.core.errors import InvalidError
from game.text.invalid import records

BYTES_AT_ONCE = 1 << 18


class File(Protocol):
    @property
    def size(self) -> int: ...

    @property
    def read(self) -> Callable[[int, int], Awaitable[bytes]]: ...


class Report(NamedTuple):
    fates: Counter[Fate]
    refused: dict[int, ValueError]  # By each game's number in the file.
    flaw: str  # What was wrong with the file as a whole.
    progress: Mapping[str, object]  # What features other than the library had put in it.


async def export(
    library: Library,
    carried: Mapping[str, object],
    write: Callable[[str], None],
    progress: Progress,
) -> int:
    """Hand `write` a history file, piece by piece. Returns the number of games in it."""
    total = done = 0
    with suppress(StorageError):
        total = await library.filed.games.count()
    write(history_file.OPENING)
    async for copies in library.every_game():
        played = [departure(copy) for copy in copies if not copy.summary.is_blank]
        write("".join(history_file.game_line(g, not n) for n, g in enumerate(played, done)))
        done += len(played)
        progress(done, max(done, total))
    write(history_file.closing(carried))
    return done


async def restore(library: Library, file: File, in_slices: InSlices, progress: Progress) -> Report:
    """Merge a history file into the library: its good games, whatever its bad ones."""
    history_file.check_file_size(file.size)
    await library.saver.flush()
    await library.tidy()
    reader, decoder = history_file.Reader(), getincrementaldecoder("utf-8-sig")()
    intake, number = Intake(library, in_slices), 0
    for start in range(0, file.size or 1, BYTES_AT_ONCE):
        is_last = start + BYTES_AT_ONCE >= file.size
        try:
            piece = decoder.decode(await file.read(start, start + BYTES_AT_ONCE), is_last)
        except UnicodeError:
            raise InvalidError(records.NOT_UTF_8) from None
        games = reader.feed(piece, is_last)
        while batch := dict(
            zip(range(number + 1, number + 1 + GAMES_AT_ONCE), games, strict=False)
        ):
            number += len(batch)
            intake.refused |= {n: g for n, g in batch.items() if isinstance(g, InvalidError)}
            await intake.take({n: g for n, g in batch.items() if n not in intake.refused})
            progress(reader.position, file.size)
    await intake.finish()
    carried = reader.heading.get("progress")
    refused = dict(sorted(intake.refused.items()))
    return Report(intake.fates, refused, reader.flaw, carried if isinstance(carried, dict) else {})
