"""Shipped in the browser's standard library, where Python runs it first of all."""

import gc
import sys

# The library imports these at start-up, at a tenth of its cost, and then does not use them.
DEFERRED = ("_colorize", "ipaddress", "locale")


def defer(name: str) -> None:
    """Stand in for a module until something is asked of it."""

    def load(attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        if sys.modules[name] is stand_in:
            del sys.modules[name]
        return getattr(__import__(name), attribute)

    stand_in = sys.modules[name] = type(sys)(name)
    vars(stand_in)["__getattr__"] = load


gc.disable()  # Start-up makes no garbage worth the search. The shell turns this back on.
for module in DEFERRED:
    defer(module)
