"""Assembles the whole site in memory.

Everything but the pages and icons lives under a name made from its contents, so files of two
releases can never be mixed, and a runtime that has not changed is not downloaded again.
"""

import json
import re
import tomllib
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path

from game.acey_deucey.bot import weights
from game.catalogue import GAMES
from game.site import articles
from game.site.pictures import pictures
from game.site.runtime import runtime
from game.site.sounds import SOUNDS, synthesise
from game.site.sources import ASSETS, PACKAGE, PROJECT, digest, node_modules

Site = dict[str, bytes]

STYLES = {"style.css": ("base", "shell", "table", "panels"), "article.css": ("article",)}
FONTS = {
    "fraunces": "@fontsource/fraunces/files/fraunces-latin-700-normal.woff2",
    "nunito-sans": "@fontsource-variable/nunito-sans/files/nunito-sans-latin-wght-normal.woff2",
}
# What PyScript imports from the standard library; a snapshot has these ready.
PYSCRIPT_NEEDS = ("asyncio", "base64", "html", "inspect", "json")


def build() -> Site:
    modules = node_modules()
    python = runtime(modules)
    names = {
        "runtime": f"runtime-{digest(python.files.values())}",
        "library": f"library-{digest([python.library])}.bin",
        "pyodide": python.version,
        "lock": python.lock,
        "preloaded": ", ".join((*PYSCRIPT_NEEDS, *_browserless_modules())),
    }
    app = _app_files(modules, names) | {"game.bin": python.game}
    names["app"] = f"app-{digest(app.values())}"

    site = {
        **{f"{names['runtime']}/{name}": content for name, content in python.files.items()},
        **{f"{names['app']}/{name}": content for name, content in app.items()},
        **{f"icons/{path.name}": path.read_bytes() for path in _files(ASSETS / "icons")},
        names["library"]: python.library,
        "manifest.webmanifest": (ASSETS / "manifest.webmanifest").read_bytes(),
    }
    site |= _pages(site, names)
    hashes = {
        path: "sha256-" + b64encode(sha256(content).digest()).decode()
        for path, content in site.items()
    }
    release = {"release": digest(site.values()), "files": json.dumps(hashes)}
    return site | {"sw.js": _filled(ASSETS / "sw.js", release).encode(), ".nojekyll": b""}


def _app_files(modules: Path, names: dict[str, str]) -> Site:
    texts = {path.name: _filled(path, names) for path in _files(ASSETS / "app")} | pictures()
    for name, parts in STYLES.items():
        css = "".join(_filled(ASSETS / "css" / f"{part}.css", {}) for part in parts)
        texts[name] = re.sub(r"(?s)/\*.*?\*/|\n\s*", "", css)
    return {
        **{name: text.encode() for name, text in texts.items()},
        **{f"{name}.wav": synthesise(notes) for name, notes in SOUNDS.items()},
        **{f"{name}.woff2": (modules / path).read_bytes() for name, path in FONTS.items()},
        **{
            f"LICENSE-{name}.txt": ((modules / path).parents[1] / "LICENSE").read_bytes()
            for name, path in FONTS.items()
        },
        **{path.name: path.read_bytes() for path in _files(weights.FOLDER)},
    }


def _pages(site: Site, names: dict[str, str]) -> Site:
    large = (f"{names['runtime']}/pyodide.asm.wasm", names["library"], f"{names['app']}/game.bin")
    downloads = {
        "sizes": {path: len(site[path]) for path in large},
        "modules": [
            path
            for path in site
            if re.search(r"/(interpreter|python|snapshots|pyodide.*|core-.*|error-.*)\.js$", path)
        ],
        "pyscript": f"{names['runtime']}/core.js",
    }
    names = names | {
        "head": _filled(ASSETS / "pages" / "head.html", names).strip(),
        "config": escape(json.dumps(tomllib.loads(_filled(PROJECT / "pyscript.toml", names)))),
        "downloads": json.dumps(downloads),
    }
    pages = {"index.html": _filled(PROJECT / "index.html", names)}
    for name, game in GAMES.items():
        body = articles.fill(_filled(ASSETS / "pages" / f"{name}.html", {}))
        parts = names | {"game": name, "title": game.title, "body": body}
        pages[f"{name}.html"] = _filled(ASSETS / "pages" / "article.html", parts)
    return {name: text.encode() for name, text in pages.items()}


def _browserless_modules() -> list[str]:
    """The modules that can be imported with no page, and so can go into a snapshot."""
    paths = (path.relative_to(PACKAGE.parent) for path in sorted(PACKAGE.rglob("[!_]*.py")))
    names = (".".join(path.with_suffix("").parts) for path in paths)
    pure = [name for name in names if not name.startswith(("game.site", "game.web"))]
    return [*pure, "game.web.address", "game.web.motion"]


def _files(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*"))


def _filled(path: Path, values: dict[str, str]) -> str:
    """A text file with each known $name replaced."""
    text = path.read_text(encoding="utf-8")
    return re.sub(r"\$(\w+)", lambda match: values.get(match[1], match[0]), text)
