"""Where the site's own files are, and the pinned npm packages that it copies from."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
_IN_WHEEL = PACKAGE / "site" / "project"
PROJECT = _IN_WHEEL if _IN_WHEEL.is_dir() else PACKAGE.parent
ASSETS = PROJECT / "assets"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "aces-and-deuces"


class BuildError(Exception):
    """Something that the person running the command can put right."""


def digest(contents: Iterable[bytes]) -> str:
    return sha256(b"".join(sha256(content).digest() for content in contents)).hexdigest()[:12]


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
    home = CACHE / f"npm-{digest(path.read_bytes() for path in manifests)}"
    if not home.is_dir():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch) / "npm"
            draft.mkdir()
            for path in manifests:
                shutil.copy(path, draft)
            run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", folder=draft)
            if not home.is_dir():
                draft.rename(home)
    return home / "node_modules"
