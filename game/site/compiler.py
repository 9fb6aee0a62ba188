"""Runs inside Pyodide: compiles the game, and the part of the standard library that it needs.

What is needed, and how soon, is found by importing it, one stage of the plan at a time. So this
itself imports nothing that Pyodide has not.
"""

import json
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from types import CodeType
from zipimport import zipimporter

SOURCES = zipimporter(next(path for path in sys.path if path.endswith(".zip")))
UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compiled(module: str) -> CodeType:
    stem = module.replace(".", "/")
    try:
        source = SOURCES.get_data(path := f"{stem}.py")
    except OSError:
        source = SOURCES.get_data(path := f"{stem}/__init__.py")
    return compile(source, path, "exec", dont_inherit=True, optimize=2)


def imported() -> set[str]:
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    return {spec.name for spec in specs if spec and isinstance(spec.loader, zipimporter)}


def write(name: str, content: bytes) -> None:
    with open(f"/scratch/{name}", "wb") as file:  # noqa: PTH123
        file.write(content)


def main() -> None:
    with open("/scratch/plan.json") as file:  # noqa: PTH123
        plan = json.load(file)
    for module in plan["earliest"]:
        write(module, UNCHECKED + marshal.dumps(compiled(module)))

    bundles: dict[str, dict[str, CodeType | None]] = {}
    placed = set(plan["earliest"])
    for stage, (importable, others) in plan["stages"].items():
        for module in importable:
            getattr(import_module(module), "anything", None)  # This wakes a deferred one.
        fresh = (imported() | set(others)) - placed
        bundles[stage] = {module: compiled(module) for module in sorted(fresh)}
        placed |= fresh
    bundles["first"] |= dict.fromkeys(bundles["rest"])
    for stage, bundle in bundles.items():
        write(stage, marshal.dumps(bundle))


if __name__ == "__main__":
    main()
