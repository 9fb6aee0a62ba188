"""Shipped in the browser's standard library, where Python runs it first of all."""

import gc

gc.disable()  # Start-up makes no garbage worth the search. The shell turns this back on.
