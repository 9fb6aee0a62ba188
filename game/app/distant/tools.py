"""What playing a friend needs from the browser and from libraries."""

from collections.abc import Callable, Sequence
from typing import Protocol


class Curve(Protocol):
    """Key agreement, so that whoever else sees an invitation cannot forge a turn."""

    def public_key(self, secret: bytes) -> bytes: ...

    def agree(self, secret: bytes, public_key: bytes) -> bytes:
        """A secret that both key holders can work out; empty if the key is not one."""


class Socket(Protocol):
    def send(self, text: str) -> None:
        """May be called at once: texts wait until the socket is open."""

    def close(self) -> None:
        """Nothing more is heard from it."""


class FriendTools(Curve, Protocol):
    @property
    def can_encrypt(self) -> bool:
        """False on plain http, where only links can be used."""

    async def encrypt(self, key: bytes, plain: bytes) -> bytes: ...

    async def decrypt(self, key: bytes, sealed: bytes) -> bytes:
        """Empty unless it was encrypted with this key, and is whole."""

    async def sign(self, secret: bytes, digest: bytes) -> bytes: ...

    def connect(
        self, url: str, on_text: Callable[[str], None], on_close: Callable[[], None]
    ) -> Socket: ...

    def qr_code(self, text: str) -> Sequence[str]:
        """Rows of 0 and 1, with 1 for dark."""
