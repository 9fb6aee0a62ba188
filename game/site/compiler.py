"""Runs inside Pyodide: compiles the game, and the part of the standard library that it needs."""

import ast
import marshal
import sys
import zipfile
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

SCRATCH = Path("/scratch")
# The library imports these only once something calls for them.
CODECS = "ascii cp437 latin_1 unicode_escape utf_8_sig utf_16 utf_16_be utf_16_le".split()
CODECS += "utf_32 utf_32_be utf_32_le".split()
# The library tries these and does without them; a game has no use for them.
OPTIONAL = ("ssl.py", "_ssl.py", "bz2.py", "lzma.py", "compression/")
UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def sources(package: str) -> dict[str, bytes]:
    paths = sorted((SCRATCH / package).rglob("*.py"))
    return {path.relative_to(SCRATCH).as_posix(): path.read_bytes() for path in paths}


def imports(source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def write_zip(name: str, modules: dict[str, bytes]) -> None:
    with zipfile.ZipFile(SCRATCH / name, "w") as archive:
        for path, source in sorted(modules.items()):
            code = compile(source, path, "exec", dont_inherit=True, optimize=2)
            archive.writestr(zipfile.ZipInfo(path + "c"), UNCHECKED + marshal.dumps(code))


def main() -> None:
    game, pyscript = sources("game"), sources("pyscript")
    for source in (*game.values(), *pyscript.values()):
        for name in imports(source):
            if name.partition(".")[0] in (*sys.stdlib_module_names, "pyodide"):
                import_module(name)
    for name in CODECS:
        import_module(f"encodings.{name}")
    library = next(path for path in sys.path if path.endswith(".zip"))
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    files = {spec.origin or "" for spec in specs if spec}
    used = [path.removeprefix(f"{library}/") for path in files if path.startswith(library)]
    with zipfile.ZipFile(library) as archive:
        needed = {path: archive.read(path) for path in used if not path.startswith(OPTIONAL)}
    first = {"sitecustomize.py": (SCRATCH / "sitecustomize.py").read_bytes()}
    write_zip("library.zip", needed | pyscript | first)
    write_zip("game.zip", game)


if __name__ == "__main__":
    main()
