"""Which of the game's modules import which, read from their source."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from game.site.sources import PACKAGE

BROWSER = {"pyscript", "pyodide", "js"}


@cache
def shipped() -> dict[str, Path]:
    """The source of each module that the page may import."""
    paths = (path for path in PACKAGE.rglob("*.py") if not path.is_relative_to(PACKAGE / "site"))
    return {_name(path): path for path in sorted(paths)}


def browserless() -> list[str]:
    """The modules that can be imported with no page, and so can go into a snapshot."""
    return [name for name in shipped() if not BROWSER & loaded_by([name])]


def loaded_by(names: Iterable[str]) -> set[str]:
    """All that importing these imports at once, not counting what functions import later."""
    found: set[str] = set()
    waiting = list(names)
    while waiting:
        if (name := waiting.pop()) and name not in found:
            found.add(name)
            waiting += [name.rpartition(".")[0], *_imports(name)]
    return found


def _name(path: Path) -> str:
    parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
    return ".".join(parts).removesuffix(".__init__")


@cache
def _imports(name: str) -> list[str]:
    if name not in shipped():
        return []
    return list(_named_in(ast.parse(shipped()[name].read_bytes()).body))


def _named_in(statements: list[ast.stmt]) -> Iterator[str]:
    for statement in statements:
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom):
            yield from (f"{statement.module}.{alias.name}" for alias in statement.names)
