"""Small things kept in localStorage, whose writes are done before a reload can lose them."""

from pyodide.ffi import JsException
from pyscript import window

from game.web import dom

# Copies of the site may share an origin, so every key carries this copy's path.
SITE = f"aces:{window.location.pathname.rpartition('/')[0]}/:"
KEEPS_NOTHING = bool(dom.root.hasAttribute("data-embed"))


def read(key: str) -> str | None:
    try:
        return None if KEEPS_NOTHING else window.localStorage.getItem(SITE + key) or None
    except JsException:
        return None


def write(key: str, text: str | None) -> bool:
    """Store or remove something. False if storage is blocked or full."""
    if KEEPS_NOTHING:
        return False
    try:
        if text is None:
            window.localStorage.removeItem(SITE + key)
        else:
            window.localStorage.setItem(SITE + key, text)
    except JsException:
        return False
    return True


def keys(prefix: str) -> list[str]:
    try:
        stored = window.Object.keys(window.localStorage)
    except JsException:
        return []
    return [key.removeprefix(SITE) for key in stored if key.startswith(SITE + prefix)]


def ask_to_persist() -> None:
    """Ask the browser not to evict this site's data. Plain http and sandboxes cannot ask."""
    if window.origin != "null" and hasattr(getattr(window.navigator, "storage", None), "persist"):
        window.navigator.storage.persist()
