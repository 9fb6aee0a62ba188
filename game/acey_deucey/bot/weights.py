"""The file that holds a trained pair of networks, and which file suits which rules."""

import struct
import zlib
from functools import cache
from pathlib import Path

from game.acey_deucey.rules import PRESETS, Rules
from game.core.errors import InvalidError

NOT_WEIGHTS = "the file is not the computer player, or was cut short"
FOLDER = Path(__file__).with_name("trained")
TUNED_FOR = ("standard", "navy", "european")

FIRST_LAYER_STEP = 1 << 8  # A stored 1 is this fraction of a unit, in a first layer...
LATER_LAYER_STEP = 1 << 10  # ...and in the others.
ZERO = 1 << 15  # Numbers are stored unsigned, above or below this.

Matrix = list[bytes]  # Each row holds little-endian 16-bit numbers.


@cache
def trained_for(rules: Rules) -> str:
    """The preset with its own weights that differs from these rules in the fewest switches."""
    return min(TUNED_FOR, key=lambda name: len({*PRESETS[name].switches} ^ {*rules.switches}))


def pack(matrices: list[Matrix]) -> bytes:
    """Each matrix is its shape, its low bytes, then its high bytes: those compress very well."""
    parts = []
    for rows in matrices:
        numbers = b"".join(rows)
        parts += [struct.pack("<HH", len(rows), len(rows[0]) // 2), numbers[::2], numbers[1::2]]
    return zlib.compress(b"".join(parts), 9)


def unpack(packed: bytes) -> list[Matrix]:
    try:
        data, matrices = zlib.decompress(packed), []
    except zlib.error:
        raise InvalidError(NOT_WEIGHTS) from None
    while data:
        height, width = struct.unpack_from("<HH", data)
        size = height * width
        numbers = bytearray(2 * size)
        numbers[::2], numbers[1::2] = data[4 : 4 + size], data[4 + size : 4 + 2 * size]
        matrices.append([bytes(numbers[2 * at : 2 * (at + width)]) for at in range(0, size, width)])
        data = data[4 + 2 * size :]
    return matrices
