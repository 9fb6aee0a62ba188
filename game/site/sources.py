"""Where the site's own files are, and the pinned npm packages that it copies from."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from time import time

from game.site.errors import BuildError

PACKAGE = Path(__file__).resolve().parents[1]
_IN_WHEEL = PACKAGE / "site" / "project"
PROJECT = _IN_WHEEL if _IN_WHEEL.is_dir() else PACKAGE.parent
ASSETS = PROJECT / "assets"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "aces-and-deuces"
KEPT_SECONDS = 7 * 24 * 3600


def digest(contents: Iterable[bytes]) -> str:
    return sha256(b"".join(sha256(content).digest() for content in contents)).hexdigest()[:12]


def files_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*"))


def filled(path: Path, values: dict[str, str]) -> str:
    """A text file with each known $name replaced."""
    text = path.read_text(encoding="utf-8")
    return re.sub(r"\$(\w+)", lambda match: values.get(match[1], match[0]), text)


def run(program: str, *arguments: str | Path, folder: Path) -> None:
    found = shutil.which(program)
    if not found:
        raise BuildError(f"{program} was not found: install Node.js 20 or later from nodejs.org")
    result = subprocess.run([found, *arguments], cwd=folder, capture_output=True, text=True)
    if result.returncode:
        raise BuildError(f"{program} failed:\n{result.stderr.strip()[-2000:]}")


def node_modules() -> Path:
    """The packages in package-lock.json, installed once into the user's cache."""
    manifests = [PROJECT / name for name in ("package.json", "package-lock.json")]

    def install(folder: Path) -> None:
        for path in manifests:
            shutil.copy(path, folder)
        run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", folder=folder)

    return cached("npm", (path.read_bytes() for path in manifests), install) / "node_modules"


def cached(kind: str, inputs: Iterable[bytes], fill: Callable[[Path], None]) -> Path:
    """A folder in the user's cache, filled once for these inputs, and whole or not there at all."""
    home = CACHE / f"{kind}-{digest(inputs)}"
    if not home.is_dir():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch) / kind
            draft.mkdir()
            fill(draft)
            with suppress(OSError):  # Another build may have got there first.
                draft.rename(home)
        _drop_unused(kind, home)
    home.touch()
    return home


def _drop_unused(kind: str, current: Path) -> None:
    for folder in set(CACHE.glob(f"{kind}-*")) - {current}:
        with suppress(OSError):
            if time() - folder.stat().st_mtime > KEPT_SECONDS:
                shutil.rmtree(folder)
