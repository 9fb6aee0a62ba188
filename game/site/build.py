"""Assembles the whole site in memory.

Everything but the pages and icons lives under a name made from its contents, so files of two
releases can never be mixed, and a runtime that has not changed is not downloaded again.
"""

import json
import re
import tomllib
from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from html import escape
from pathlib import Path

from game.art.icons import icon
from game.catalogue import GAMES
from game.site import articles, modules
from game.site.bytecode import PYSCRIPT_NEEDS, bundles
from game.site.errors import BuildError
from game.site.loading import loading
from game.site.patches import WRITTEN_FOR
from game.site.pictures import pictures
from game.site.runtime import empty_lock, runtime
from game.site.sounds import SOUNDS, synthesise
from game.site.sources import ASSETS, PACKAGE, PROJECT, digest, node_modules
from game.text import starting

Site = dict[str, bytes]

# What the app folder takes from npm, by its name there: the package, and the file within it.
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


def build(relays: Sequence[str]) -> Site:
    """The site, with the relays that its distant games may use. A second call is quick."""
    files, names = _all_but_pages()
    site = files | _pages(files, names | {"relays": escape(" ".join(relays))})
    hashes = {
        path: "sha256-" + b64encode(sha256(content).digest()).decode()
        for path, content in site.items()
    }
    release = {"release": digest(site.values()), "files": json.dumps(hashes)}
    return site | {"sw.js": _filled(ASSETS / "sw.js", release).encode(), ".nojekyll": b""}


@cache
def _all_but_pages() -> tuple[Site, dict[str, str]]:
    packages = node_modules()
    engine, code = runtime(packages), bundles(packages)
    first = modules.for_first_screens()
    names = {
        "runtime": f"runtime-{digest(engine.values())}",
        "library": f"library-{digest([code['library']])}.bin",
        "pyodide": WRITTEN_FOR["pyodide"],
        "lock": empty_lock(packages),
        "preloaded": ", ".join((*PYSCRIPT_NEEDS, *modules.browserless(first))),
        "failures": json.dumps(starting.FAILURES),
    }
    app = _app_files(packages, names) | {"first.bin": code["first"], "rest.bin": code["rest"]}
    names["app"] = f"app-{digest(app.values())}"

    site = {
        **{f"{names['runtime']}/{name}": content for name, content in engine.items()},
        **{f"{names['app']}/{name}": content for name, content in app.items()},
        **{f"icons/{path.name}": path.read_bytes() for path in _files(ASSETS / "icons")},
        names["library"]: code["library"],
        "manifest.webmanifest": (ASSETS / "manifest.webmanifest").read_bytes(),
    }
    return site, names


def _app_files(packages: Path, names: dict[str, str]) -> Site:
    texts = {path.name: _filled(path, names) for path in _files(ASSETS / "app")} | pictures()
    sheets = {path.stem: _filled(path, {}) for path in _files(ASSETS / "css")}
    styles = {"article.css": sheets.pop("article")}
    styles["style.css"] = sheets.pop("base") + sheets.pop("components") + "".join(sheets.values())
    texts |= {name: re.sub(r"(?s)/\*.*?\*/|\n\s*", "", css) for name, css in styles.items()}
    files = {name: text.encode() for name, text in texts.items()}
    for name, (package, path) in FROM_NPM.items():
        files[name] = (packages / package / path).read_bytes()
        files[f"LICENSE-{Path(name).stem}.txt"] = (packages / package / "LICENSE").read_bytes()
    return {
        **files,
        **{f"{name}.wav": synthesise(notes) for name, notes in SOUNDS.items()},
        **_data_files(),
    }


def _pages(site: Site, names: dict[str, str]) -> Site:
    app, engine = names["app"], names["runtime"]
    wasm, pyscript = f"{engine}/pyodide.asm.wasm", f"{engine}/pyscript.js"
    downloads = {
        "wasm": wasm,
        "sizes": {path: len(site[path]) for path in (wasm, names["library"], f"{app}/first.bin")},
        "pyscript": pyscript,
        "modules": [
            *(f"{app}/{name}.js" for name in ("interpreter", "snapshots", "python", "morphdom")),
            *(path for path in site if path.startswith(engine) and path.endswith(".js")),
        ],
    }
    names = names | {
        "head": _filled(ASSETS / "pages" / "head.html", names).strip(),
        "config": escape(json.dumps(tomllib.loads(_filled(PROJECT / "pyscript.toml", names)))),
        "loading": loading(),
        **{f"icon_{name}": icon(name) for name in ("home", "help", "menu", "out")},
        "downloads": json.dumps(downloads),
    }
    pages = {"index.html": _filled(PROJECT / "index.html", names)}
    for name, game in GAMES.items():
        body = articles.fill(_filled(ASSETS / "pages" / f"{name}.html", {}))
        parts = names | {"game": name, "title": game.title, "body": body}
        pages[f"{name}.html"] = _filled(ASSETS / "pages" / "article.html", parts)
    return {name: text.encode() for name, text in pages.items()}


def _data_files() -> Site:
    """The files under game/ that are not code. The page fetches each by its name."""
    files: Site = {}
    for path in sorted(PACKAGE.rglob("[!.]*")):
        shipped = path.is_file() and not path.is_relative_to(PACKAGE / "site")
        if shipped and path.suffix not in (".py", ".pyc"):
            if path.name in files:
                raise BuildError(f"two data files are called {path.name}")
            files[path.name] = path.read_bytes()
    return files


def _files(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*"))


def _filled(path: Path, values: dict[str, str]) -> str:
    """A text file with each known $name replaced."""
    text = path.read_text(encoding="utf-8")
    return re.sub(r"\$(\w+)", lambda match: values.get(match[1], match[0]), text)
