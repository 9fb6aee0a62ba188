"""Sockets, cryptography and QR codes for playing a friend."""

import asyncio
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException, create_proxy
from pyscript import js_import, window

from game.core.errors import InvalidError
from game.text.invalid.distant import NOT_LOADED
from game.web.platform import dom

EVENTS = ("onopen", "onmessage", "onclose")


class BrowserSocket:
    def __init__(self, url: str, on_text: Callable[[str], None], on_close: Callable[[], None]):
        self._on_text, self._on_close = on_text, on_close
        self._unsent: list[str] = []
        self._listener = create_proxy(self._hear)
        try:
            self._socket = window.WebSocket.new(url)
        except JsException:  # Some browsers refuse at once where others fail later.
            self._socket = None
            asyncio.get_running_loop().call_soon(on_close)
        self._listen(self._listener)

    def _listen(self, listener: Any) -> None:
        for name in EVENTS if self._socket else ():
            setattr(self._socket, name, listener)

    def _hear(self, event: Any) -> None:
        if event.type == "open":
            while self._unsent:
                self._socket.send(self._unsent.pop(0))
        elif event.type == "close":
            self._on_close()
        elif isinstance(event.data, str):
            self._on_text(event.data)

    def send(self, text: str) -> None:
        if self._socket and self._socket.readyState == self._socket.OPEN:
            self._socket.send(text)
        else:
            self._unsent.append(text)

    def close(self) -> None:
        self._listen(None)
        self._listener.destroy()
        if self._socket:
            self._socket.close()


class BrowserFriendTools:
    def __init__(self, library: Any) -> None:
        self._library = library
        self.can_encrypt = bool(library.canEncrypt)

    def public_key(self, secret: bytes) -> bytes:
        return bytes.fromhex(self._library.publicKey(secret.hex()))

    def agree(self, secret: bytes, public_key: bytes) -> bytes:
        try:
            return bytes.fromhex(self._library.agree(secret.hex(), public_key.hex()))
        except JsException:
            return b""

    async def encrypt(self, key: bytes, plain: bytes) -> bytes:
        return bytes.fromhex(await self._library.encrypt(key.hex(), plain.hex()))

    async def decrypt(self, key: bytes, sealed: bytes) -> bytes:
        try:
            return bytes.fromhex(await self._library.decrypt(key.hex(), sealed.hex()))
        except JsException:
            return b""

    async def sign(self, secret: bytes, digest: bytes) -> bytes:
        return bytes.fromhex(await self._library.sign(secret.hex(), digest.hex()))

    def connect(
        self, url: str, on_text: Callable[[str], None], on_close: Callable[[], None]
    ) -> BrowserSocket:
        return BrowserSocket(url, on_text, on_close)

    def qr_code(self, text: str) -> list[str]:
        return str(self._library.qrCode(text)).split()


async def load() -> BrowserFriendTools:
    address = window.URL.new(f"{dom.root.dataset.app}/distant.js", window.location.href).href
    try:
        (library,) = await js_import(address)
    except JsException:
        raise InvalidError(NOT_LOADED) from None
    return BrowserFriendTools(library)
