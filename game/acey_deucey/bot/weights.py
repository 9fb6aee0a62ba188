"""The file that holds a preset's trained networks, and which file suits which rules."""

import zlib
from pathlib import Path
from typing import NamedTuple

from game.acey_deucey.bot.shapes import BEAR_OFF_MATRICES, NETWORKS
from game.acey_deucey.rules import Rules
from game.core.errors import InvalidError
from game.text.invalid.weights import NOT_WEIGHTS

FOLDER = Path(__file__).with_name("trained")
TUNED_FOR = ("standard", "navy", "european")
ZERO = 0x8080  # Numbers are stored above or below this, so that small ones share a high byte.


class Matrix(NamedTuple):
    """16-bit numbers, row by row, of which `bits` are binary places."""

    bits: int
    width: int
    low: bytes
    high: bytes

    @property
    def height(self) -> int:
        return len(self.low) // self.width

    def row(self, at: int) -> tuple[bytes, bytes]:
        span = slice(at * self.width, (at + 1) * self.width)
        return self.low[span], self.high[span]

    def numbers(self, at: int) -> list[int]:
        return [(high << 8 | low) - ZERO for low, high in zip(*self.row(at), strict=True)]


def trained_for(rules: Rules) -> str:
    """The preset whose weights suit these rules best. No switch matters like exact bear-off."""
    if not rules.exact_bear_off:
        return "standard"
    return "european" if rules.complements else "navy"


def pack(networks: list[list[Matrix]]) -> bytes:
    """NETWORKS and then the bear-offs. High bytes kept apart compress very well."""
    parts = (bytes([one.bits]) + one.low + one.high for layers in networks for one in layers)
    packer = zlib.compressobj(9, strategy=zlib.Z_FILTERED)
    return packer.compress(b"".join(parts)) + packer.flush()


def unpack(packed: bytes) -> list[list[Matrix]]:
    try:
        data = zlib.decompress(packed)
    except zlib.error:
        raise InvalidError(NOT_WEIGHTS) from None
    shapes = [shape.matrices for shape in NETWORKS] + [BEAR_OFF_MATRICES]
    if len(data) != sum(1 + 2 * rows * width for layers in shapes for rows, width in layers):
        raise InvalidError(NOT_WEIGHTS)
    networks: list[list[Matrix]] = []
    start = 0
    for layers in shapes:
        networks.append([])
        for rows, width in layers:
            low, high, end = (start + 1 + n * rows * width for n in range(3))
            networks[-1].append(Matrix(data[start], width, data[low:high], data[high:end]))
            start = end
    return networks
