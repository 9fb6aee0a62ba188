"""History as one file: export, and import with every game checked."""

from game.catalogue import replay
from game.core.archive import (
    Summary,
    check_archive_size,
    key_of,
    read_archive,
    write_archive,
)
from game.core.errors import quoted, refusing_at
from game.core.record import Record
from game.core.thinking import Thinking
from game.core.words import counted
from game.web import commands, dialog, dom, shelf
from game.web.commands import command
from game.web.history import history
from game.web.saves import SLOTS


@command
async def export_history() -> None:
    playing = [session.record for slot in SLOTS.values() for session in slot.at_stake]
    dom.download("aces-and-deuces-history.json", write_archive([*await shelf.records(), *playing]))


@command
async def import_history() -> None:
    for file in dialog.picked_files():
        with refusing_at(f"{quoted(file.name)} was not imported"):
            check_archive_size(file.size)
            records = read_archive(await file.text())
            known = {game.key for game in await shelf.summaries()}
            new = await commands.in_slices(_check(records, known))
        await shelf.put(new)
        await history(
            news=f"Added {counted(len(new), 'game')}; {len(records) - len(new)} already here."
        )


def _check(records: list[Record], known: set[str]) -> Thinking[list[tuple[Summary, Record]]]:
    """Replay every game that is new. One bad game refuses the file, and nothing is changed."""
    new: dict[str, tuple[Summary, Record]] = {}
    for number, record in enumerate(records, 1):
        if (key := key_of(record)) not in known:
            if len(new) % 10 == 0:  # Each change costs the browser a layout.
                dialog.fill("news", f"Checking game {number} of {len(records)}…")
            with refusing_at(f"game {number}"):
                new[key] = shelf.entry(replay(record))
        yield
    return list(new.values())
