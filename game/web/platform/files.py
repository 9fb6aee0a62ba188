"""The files of this release that are fetched only when they are wanted."""

from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from game.web.platform import dom


async def fetch_buffer(name: str, afresh: bool = False) -> Any:
    """An ArrayBuffer, or None if it cannot be had just now."""
    options = to_js({"cache": "reload" if afresh else "default"})
    try:
        response = await window.fetch(f"{dom.root.dataset.app}/{name}", options)
        return await response.arrayBuffer() if response.ok else None
    except JsException:
        return None
