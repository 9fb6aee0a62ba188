"""Which of the game's modules import which, read from their source."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from game.site.sources import PACKAGE

BROWSER = {"pyscript", "pyodide", "js"}
# What the shell imports to show the home screen and either table.
FIRST_SCREENS = (
    "game.web.shell",
    "game.app.home",
    "game.app.library.saved_game",
    "game.app.play.unsaved",
    "game.app.aces.registration",
    "game.app.acey_deucey.registration",
    "game.acey_deucey.bot.evaluator",  # The computer may be the first to play.
    "game.acey_deucey.bot.levels",
)


@cache
def shipped() -> dict[str, Path]:
    """The source of each module that the page may import."""
    paths = (path for path in PACKAGE.rglob("*.py") if not path.is_relative_to(PACKAGE / "site"))
    return {name_of(path.relative_to(PACKAGE.parent)): path for path in sorted(paths)}


def name_of(path: Path) -> str:
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def for_first_screens() -> set[str]:
    """Those modules, the views that mirror them, and all that either imports."""
    app = loaded_by(FIRST_SCREENS)
    mirrors = {name.replace("game.app.", "game.web.views.") for name in app}
    return loaded_by(app | mirrors & shipped().keys())


def browserless(names: Iterable[str]) -> list[str]:
    """Those that can be imported with no page."""
    return sorted(name for name in names if not BROWSER & loaded_by([name]))


def ever_imported() -> set[str]:
    """All that the game's modules import, in functions too."""
    return {name for module in shipped() for name in _named_in(ast.walk(_tree(module)))}


def loaded_by(names: Iterable[str]) -> set[str]:
    """All that importing these imports at once, not counting what functions import later."""
    found: set[str] = set()
    waiting = list(names)
    while waiting:
        if (name := waiting.pop()) and name not in found:
            found.add(name)
            waiting += [name.rpartition(".")[0], *_imports(name)]
    return found


@cache
def _imports(name: str) -> list[str]:
    return list(_named_in(_tree(name).body)) if name in shipped() else []


@cache
def _tree(module: str) -> ast.Module:
    return ast.parse(shipped()[module].read_bytes(), shipped()[module])


def _named_in(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            submodules = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name for name in submodules if name in shipped())
