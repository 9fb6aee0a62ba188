"""Pyodide, PyScript and our compiled Python, as the files that the page loads."""

import gzip
import json
import re
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from game.site.sources import PACKAGE, cached, run

PYODIDE = {
    "pyodide.js": "pyodide.mjs",  # Not every host knows that .mjs is JavaScript.
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
PYSCRIPT = ("core.js", "core-*.js", "error-*.js")
_SOURCE_MAP = re.compile(rb"\n//# sourceMappingURL=\S+\s*$")


class Runtime(NamedTuple):
    files: dict[str, bytes]
    library: bytes  # Zips of bytecode, gzipped whole: the browser inflates faster than Python.
    game: bytes
    version: str
    lock: str


def runtime(modules: Path) -> Runtime:
    pyodide, pyscript = modules / "pyodide", modules / "@pyscript" / "core"
    paths = {name: pyodide / source for name, source in PYODIDE.items()}
    paths |= {path.name: path for pattern in PYSCRIPT for path in pyscript.glob(f"dist/{pattern}")}
    files = {name: _SOURCE_MAP.sub(b"", path.read_bytes()) for name, path in paths.items()}
    files["LICENSE-pyscript.txt"] = (pyscript / "LICENSE").read_bytes()
    library, game = _compiled(modules)
    info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    version = json.loads((pyodide / "package.json").read_bytes())["version"]
    return Runtime(files, library, game, version, json.dumps({"info": info, "packages": {}}))


def _compiled(modules: Path) -> list[bytes]:
    here, names = Path(__file__).parent, ("library.zip", "game.zip")

    def compile_into(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as temporary:
            scratch = Path(temporary)
            shutil.copytree(
                PACKAGE, scratch / "game", ignore=shutil.ignore_patterns("site", "*.pyc")
            )
            shutil.copytree(modules / "@pyscript/core/src/stdlib/pyscript", scratch / "pyscript")
            shutil.copy(here / "sitecustomize.py", scratch)
            run("node", here / "compile.mjs", modules, scratch, folder=scratch)
            for name in names:
                (folder / name).write_bytes(gzip.compress((scratch / name).read_bytes(), mtime=0))

    paths = [*sorted(PACKAGE.rglob("*.py")), here / "compile.mjs"]
    inputs = (path.relative_to(PACKAGE).as_posix().encode() + path.read_bytes() for path in paths)
    folder = cached("compiled", (bytes(modules), *inputs), compile_into)
    return [(folder / name).read_bytes() for name in names]
