"""A record as the fragment of a link: JSON, compressed, in URL-safe Base64."""

import json
import zlib
from base64 import b64decode, urlsafe_b64encode

from game.core.errors import InvalidError
from game.core.record import MAX_CHARACTERS, Record, check_size

PREFIX = "#record="


def write_link(record: Record) -> str:
    packed = zlib.compress(json.dumps(record.to_data(), separators=(",", ":")).encode(), 9)
    return PREFIX + urlsafe_b64encode(packed).decode().rstrip("=")


def read_link(link: str) -> Record:
    """Read a whole link or its fragment. The checksum is the one that ends a zlib stream."""
    check_size(len(link))
    letters = "".join(link.split()).rpartition(PREFIX)[2].rstrip(".,>)")
    stream = zlib.decompressobj()
    try:
        padded = letters + "A" * (len(letters) % 4 == 1) + "=="
        text = stream.decompress(b64decode(padded, "-_"), MAX_CHARACTERS + 1)
    except (ValueError, zlib.error):
        raise InvalidError("the link is damaged: its checksum does not match") from None
    check_size(len(text))
    if not stream.eof:
        raise InvalidError(f"the link is cut off after {len(letters):,} characters of its record")
    return Record.from_data(read_json(text))


def read_json(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InvalidError(f"it is cut off or damaged at line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise InvalidError("it is damaged: it does not hold a record") from None
