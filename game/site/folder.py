"""Writes a built site into a folder without harming anything else that is there."""

import json
from contextlib import suppress
from pathlib import Path

from game.site.build import Site
from game.site.errors import BuildError
from game.site.sources import digest

LEDGER = ".aces-build.json"  # What earlier builds wrote: only those files are ours to change.
DRAFT = ".aces-build.tmp"


def write(site: Site, folder: Path) -> None:
    ours = _ours(folder)
    for name, content in site.items():
        path = folder / name
        if name not in ours and path.exists() and path.read_bytes() != content:
            raise BuildError(f"{path} was not written by a build: move it, or use another folder")

    def replace(name: str, content: bytes) -> None:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / DRAFT).write_bytes(content)
        (folder / DRAFT).replace(folder / name)

    # A file that was already there, the same by chance, stays its owner's.
    marks = {n: digest([site[n]]) for n in site if n in ours or not (folder / n).exists()}
    # Wherever this stops, each file is whole, and is either version that the ledger then names.
    either = {name: f"{ours.get(name, '')} {marks.get(name, '')}" for name in ours | marks}
    replace(LEDGER, json.dumps(either, indent=0).encode())
    for name in marks:
        replace(name, site[name])
    for name in ours.keys() - site.keys():
        (folder / name).unlink()
        with suppress(OSError):  # Its folder goes too, once that is empty.
            (folder / name).parent.rmdir()
    replace(LEDGER, json.dumps(marks, indent=0).encode())


def _ours(folder: Path) -> dict[str, str]:
    """The mark of each file that is still as a build left it."""
    ledger = folder / LEDGER
    try:
        written = dict(json.loads(ledger.read_bytes())) if ledger.exists() else {}
        found = {
            name: digest([(folder / name).read_bytes()])
            for name in written
            if (folder / name).resolve().is_relative_to(folder.resolve())
            and (folder / name).is_file()
        }
        return {name: mark for name, mark in found.items() if mark in written[name]}
    except (ValueError, TypeError):
        raise BuildError(f"{ledger} is damaged: build into an empty folder") from None
