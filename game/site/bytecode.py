"""All the Python that the page runs, as three gzipped bundles of bytecode.

`library` starts Python and PyScript, `first` draws the first screens, and `rest` is all else.
With them comes `earliest`, the small zip that Python needs in order to read a bundle.
"""

import gzip
import io
import json
import tempfile
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from game.site import modules
from game.site.patches import patched
from game.site.sources import PACKAGE, cached, run

HERE = Path(__file__).parent
BUNDLES = ("library", "first", "rest")
# Python imports these from a zip, before sitecustomize.py can offer it a bundle.
EARLIEST = {
    "encodings": "encodings/__init__.pyc",
    "encodings.aliases": "encodings/aliases.pyc",
    "encodings.utf_8": "encodings/utf_8.pyc",
    "sitecustomize": "sitecustomize.pyc",
}
PYSCRIPT_NEEDS = ["base64", "html"]  # Beyond what Pyodide itself imports.
PYSCRIPT_UNUSED = ("pyscript.fs", "pyscript.media", "pyscript.web")
# The library imports these only once something calls for them.
ON_DEMAND = ["_colorize", "html.entities", "ipaddress", "logging", "signal"] + [
    f"encodings.{codec}"
    for codec in "ascii latin_1 unicode_escape utf_8_sig utf_16 utf_16_be utf_16_le utf_32".split()
]


def bundles(node_modules: Path) -> dict[str, bytes]:
    paths = [*sorted(PACKAGE.rglob("*.py")), HERE / "compile.mjs"]
    inputs = (path.relative_to(PACKAGE).as_posix().encode() + path.read_bytes() for path in paths)
    folder = cached(
        "bytecode", (bytes(node_modules), *inputs), lambda out: _compile(node_modules, out)
    )
    return {name: (folder / name).read_bytes() for name in ("earliest", *BUNDLES)}


def _compile(node_modules: Path, out: Path) -> None:
    sources = _sources(node_modules)
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        (scratch / "sources.zip").write_bytes(_zipped(sources))
        (scratch / "plan.json").write_text(json.dumps(_plan(sources)))
        run("node", HERE / "compile.mjs", node_modules / "pyodide", scratch, folder=scratch)
        made = {name: (scratch / name).read_bytes() for name in (*BUNDLES, *EARLIEST)}
    made["earliest"] = _zipped({path: made[module] for module, path in EARLIEST.items()})
    for name in ("earliest", *BUNDLES):
        (out / name).write_bytes(gzip.compress(made[name], mtime=0))


def _sources(node_modules: Path) -> dict[str, bytes]:
    with ZipFile(node_modules / "pyodide" / "python_stdlib.zip") as library:
        sources = {path: library.read(path) for path in library.namelist() if path.endswith(".py")}
    for path in sorted((node_modules / "@pyscript/core/src/stdlib/pyscript").glob("*.py")):
        sources[f"pyscript/{path.name}"] = path.read_bytes()
    for path in modules.shipped().values():
        sources[path.relative_to(PACKAGE.parent).as_posix()] = path.read_bytes()
    sources["sitecustomize.py"] = (HERE / "sitecustomize.py").read_bytes()
    return {path: patched(path, source) for path, source in sources.items()}


def _plan(sources: dict[str, bytes]) -> dict[str, object]:
    """For each bundle, what the compiler can import to see what it needs, and what it cannot."""
    paths = (path for path in sources if path.startswith("pyscript/"))
    pyscript = [modules.name_of(Path(path)) for path in paths]
    stages = {
        "library": (PYSCRIPT_NEEDS, [name for name in pyscript if name not in PYSCRIPT_UNUSED]),
        "first": _split(modules.for_first_screens()),
        "rest": _split({*modules.shipped(), *modules.ever_imported(), *ON_DEMAND}),
    }
    return {"earliest": list(EARLIEST), "stages": stages}


def _split(names: set[str]) -> tuple[list[str], list[str]]:
    return modules.browserless(names), sorted(names & modules.shipped().keys())


def _zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path, content in files.items():
            archive.writestr(ZipInfo(path), content)
    return buffer.getvalue()
