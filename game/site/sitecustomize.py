"""Shipped in the browser's standard library, where Python runs it first of all.

It imports modules from bundles of bytecode, in a fraction of the time that a zip takes.
"""

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False  # Nothing else can be imported yet.
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any

# The library imports these at start-up, and then does not use them.
DEFERRED = ("_colorize", "html.entities", "ipaddress", "logging", "signal")

LIBRARY = "/library"  # The page writes this bundle while Python is starting.

# The code of each module, or None for one whose bundle has not arrived.
_code: "dict[str, CodeType | None]" = {}
# The page sets this. It holds everything up until it has the last bundle, still gzipped.
fetch_rest: "Any" = None


def add_from_page(bundle: "Any") -> None:
    _code.update(marshal.loads(bundle.to_bytes()))


class Bundles:
    @classmethod
    def find_spec(cls, name: str, *_: object) -> ModuleSpec | None:
        if not _code and os.path.exists(LIBRARY):  # noqa: PTH110
            with open(LIBRARY, "rb") as file:  # noqa: PTH123
                _code.update(marshal.loads(file.read()))
        if name not in _code:
            return None
        if not _code[name]:
            import zlib

            _code.update(marshal.loads(zlib.decompress(fetch_rest().to_bytes(), wbits=31)))
        code = _code[name]
        assert code
        is_package = code.co_filename.endswith("__init__.py")
        return ModuleSpec(name, cls, is_package=is_package)  # type: ignore[arg-type]

    @staticmethod
    def create_module(spec: ModuleSpec) -> None:
        """The usual kind of module will do."""

    @staticmethod
    def exec_module(module: "ModuleType") -> None:
        code = _code[module.__name__]
        assert code
        module.__file__ = code.co_filename
        exec(code, vars(module))


def defer(name: str) -> None:
    """Stand in for a module until something is asked of it."""

    def load(attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        if sys.modules[name] is stand_in:
            del sys.modules[name]
            __import__(name)
        return getattr(sys.modules[name], attribute)

    stand_in = sys.modules[name] = type(sys)(name)
    vars(stand_in)["__getattr__"] = load


gc.disable()  # Start-up makes no garbage worth the search. The shell turns this back on.
sys.meta_path.insert(0, Bundles)
for module in DEFERRED:
    defer(module)
