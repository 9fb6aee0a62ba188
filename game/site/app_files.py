"""The app's folder: scripts, styles, pictures, sounds, fonts and data."""

import json
import re
from pathlib import Path

from game.site.errors import BuildError
from game.site.pictures import pictures
from game.site.posters import poster_facts, posters
from game.site.sounds import SOUNDS, synthesise
from game.site.sources import ASSETS, PACKAGE, files_in, filled
from game.text import starting

# By its name in the app's folder: the npm package, and the file within that.
FROM_NPM = {
    "fraunces.woff2": ("@fontsource/fraunces", "files/fraunces-latin-700-normal.woff2"),
    "nunito-sans.woff2": (
        "@fontsource-variable/nunito-sans",
        "files/nunito-sans-latin-wght-normal.woff2",
    ),
    "morphdom.js": ("morphdom", "dist/morphdom-umd.min.js"),
    "secp256k1.js": ("@noble/secp256k1", "index.js"),
    "uqr.js": ("uqr", "dist/index.mjs"),
}


def app_files(packages: Path, names: dict[str, str]) -> dict[str, bytes]:
    texts = _scripts(names) | _styles() | pictures() | posters()
    files = {name: text.encode() for name, text in texts.items()}
    files |= {f"{name}.wav": synthesise(notes) for name, notes in SOUNDS.items()}
    for name, (package, path) in FROM_NPM.items():
        files[name] = (packages / package / path).read_bytes()
        files[f"LICENSE-{Path(name).stem}.txt"] = (packages / package / "LICENSE").read_bytes()
    for data in _data_files():
        if data.name in files:
            raise BuildError(f"two of the app's files are called {data.name}")
        files[data.name] = data.read_bytes()
    return files


def _scripts(names: dict[str, str]) -> dict[str, str]:
    values = names | {
        "failures": json.dumps(starting.FAILURES),
        "poster": json.dumps(poster_facts() | {"questions": starting.QUESTIONS}),
    }
    scripts = {path.name: filled(path, values) for path in files_in(ASSETS / "app")}
    # Indents and lines of comment would be a quarter of what an untapped embed's scripts weigh.
    return {name: re.sub(r"(?m)^ *(//.*)?", "", script) for name, script in scripts.items()}


def _styles() -> dict[str, str]:
    sheets = {path.name: path.read_text("utf-8") for path in files_in(ASSETS / "css")}
    styles = {name: sheets.pop(name) for name in ("article.css", "poster.css")}
    foundation = sheets.pop("base.css") + sheets.pop("components.css")
    styles["style.css"] = foundation + "".join(sheets.values())
    return {
        name: re.sub(r"(?s)/\*.*?\*/|(?<=[{};,/])\n\s*", "", css) for name, css in styles.items()
    }


def _data_files() -> list[Path]:
    """The files under game/ that are not code. The page fetches each by its name."""
    paths = (path for path in PACKAGE.rglob("[!.]*") if path.suffix != ".py")
    kept = (path for path in paths if path.is_file() and "__pycache__" not in path.parts)
    return sorted(path for path in kept if not path.is_relative_to(PACKAGE / "site"))
