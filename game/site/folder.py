"""Writes a built site into a folder without harming anything else that is there."""

import json
from contextlib import suppress
from pathlib import Path

from game.site.build import Site
from game.site.errors import BuildError
from game.site.sources import digest

LEDGER = ".aces-build.json"  # What earlier builds wrote: only those files are ours to change.


def write(site: Site, folder: Path) -> None:
    ledger = folder / LEDGER
    try:
        written = dict(json.loads(ledger.read_bytes())) if ledger.exists() else {}
    except (ValueError, TypeError):
        raise BuildError(f"{ledger} is damaged: build into an empty folder") from None
    ours = {
        name
        for name, mark in written.items()
        if (folder / name).resolve().is_relative_to(folder.resolve())
        and (folder / name).is_file()
        and digest([(folder / name).read_bytes()]) == mark
    }
    for name, content in site.items():
        path = folder / name
        if name not in ours and path.exists() and path.read_bytes() != content:
            raise BuildError(f"{path} was not written by a build: move it, or use another folder")

    # A file that was already there, the same by chance, stays its owner's.
    marks = {n: digest([site[n]]) for n in site if n in ours or not (folder / n).exists()}
    for name, content in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in ours - site.keys():
        (folder / name).unlink()
        with suppress(OSError):  # Its folder goes too, once that is empty.
            (folder / name).parent.rmdir()
    ledger.write_text(json.dumps(marks, indent=0))
