"""Assembles the whole site in memory.

Everything but the pages and icons lives under a name made from its contents, so files of two
releases can never be mixed, and a runtime that has not changed is not downloaded again.
"""

import json
from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from html import escape

from game.site import modules
from game.site.app_files import app_files
from game.site.bytecode import PYSCRIPT_NEEDS, bundles
from game.site.pages import pages
from game.site.patches import WRITTEN_FOR
from game.site.runtime import empty_lock, runtime
from game.site.sources import ASSETS, digest, files_in, filled, node_modules

Site = dict[str, bytes]


def build(relays: Sequence[str], address: str = "") -> Site:
    """The site, with the relays that its distant games may use. A second call is quick.

    `address` is where it will be published, if that is known, and ends with a slash.
    """
    files, names = _all_but_pages()
    made = pages(names | {"relays": escape(" ".join(relays))}, address)
    site = files | {name: text.encode() for name, text in made.items()}
    hashes = {
        path: "sha256-" + b64encode(sha256(content).digest()).decode()
        for path, content in site.items()
    }
    release = {"release": digest(site.values()), "files": json.dumps(hashes)}
    # These are not kept for use offline.
    return site | {
        "sw.js": filled(ASSETS / "sw.js", release).encode(),
        "preview.jpg": (ASSETS / "preview.jpg").read_bytes(),
        ".nojekyll": b"",
    }


@cache
def _all_but_pages() -> tuple[Site, dict[str, str]]:
    packages = node_modules()
    engine, code = runtime(packages), bundles(packages)
    engine |= {"earliest.bin": code["earliest"], "library.bin": code["library"]}
    names = {
        "runtime": f"runtime-{digest(engine.values())}",
        "pyodide": WRITTEN_FOR["pyodide"],
        "lock": empty_lock(packages),
        "preloaded": ", ".join(PYSCRIPT_NEEDS + modules.browserless(modules.for_first_screens())),
    }
    app = app_files(packages, names) | {"first.bin": code["first"], "rest.bin": code["rest"]}
    names["app"] = f"app-{digest(app.values())}"
    site = {
        **{f"{names['runtime']}/{name}": content for name, content in engine.items()},
        **{f"{names['app']}/{name}": content for name, content in app.items()},
        **{f"icons/{path.name}": path.read_bytes() for path in files_in(ASSETS / "icons")},
        "manifest.webmanifest": (ASSETS / "manifest.webmanifest").read_bytes(),
    }
    return site, names | {"downloads": json.dumps(_downloads(site, names))}


def _downloads(site: Site, names: dict[str, str]) -> dict[str, object]:
    """What boot.js fetches to start Python."""
    app, engine = names["app"], names["runtime"]
    wasm = f"{engine}/pyodide.asm.wasm"
    large = (wasm, f"{engine}/library.bin", f"{app}/first.bin")
    return {
        "wasm": wasm,
        "sizes": {path: len(site[path]) for path in large},
        "pyscript": f"{engine}/pyscript.js",
        "modules": [
            *(f"{app}/{name}.js" for name in ("interpreter", "snapshots", "python", "morphdom")),
            *(path for path in site if path.startswith(engine) and path.endswith(".js")),
        ],
    }
