"""Pyodide and PyScript, as the files that the page loads."""

import json
import re
from pathlib import Path

from game.site.patches import WRITTEN_FOR, check_version, patched

FILES = {
    "pyodide.js": "pyodide/pyodide.mjs",  # Not every host knows that .mjs is JavaScript.
    "pyodide.asm.js": "pyodide/pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide/pyodide.asm.wasm",
    "pyscript.js": "@pyscript/core/dist/core-C9KDLldu.js",
    "LICENSE-pyscript.txt": "@pyscript/core/LICENSE",
}
NOTICE = b"// Changed from its npm release by game/site/patches.py of Aces & Deuces.\n"
_SOURCE_MAP = re.compile(rb"\n//# sourceMappingURL=\S+\s*$")


def runtime(node_modules: Path) -> dict[str, bytes]:
    for package in WRITTEN_FOR:
        manifest = json.loads((node_modules / package / "package.json").read_bytes())
        check_version(package, manifest["version"])
    files = {name: (node_modules / path).read_bytes() for name, path in FILES.items()}
    scripts = {name: files[name] for name in files if name.endswith(".js")}
    return files | {
        name: NOTICE + patched(name, _SOURCE_MAP.sub(b"", script))
        for name, script in scripts.items()
    }


def empty_lock(node_modules: Path) -> str:
    """Pyodide's list of packages, with none in it."""
    info = json.loads((node_modules / "pyodide" / "pyodide-lock.json").read_bytes())["info"]
    return json.dumps({"info": info, "packages": {}})
