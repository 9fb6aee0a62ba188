"""A record as the fragment of a link: JSON, compressed, in URL-safe Base64."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from game.core.errors import InvalidError
from game.core.json_data import read_json, write_json
from game.core.record import MAX_CHARACTERS, Record, check_size
from game.text.invalid import records

PREFIX = "#record="
_LETTERS = re.compile("[A-Za-z0-9_-]*")
# Linkers take these for punctuation when they end a link, and format 1 could end in them.
_DROPPED = ("", "-", "_", "--", "-_", "_-", "__")


def write_link(record: Record) -> str:
    return PREFIX + pack(write_json(record.to_data()).encode())


def pack(data: bytes) -> str:
    """Data as the letters of a link, the last of them never `-` or `_`."""
    letters = urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    return letters + "A" * letters.endswith(("-", "_"))


def unpack(text: str) -> bytes:
    """What `pack` was given. The stream knows its own end, so whatever follows it is ignored."""
    found = _LETTERS.match(text)
    letters = found[0] if found else ""
    for dropped in _DROPPED:
        stream, whole = zlib.decompressobj(), letters + dropped
        try:
            packed = urlsafe_b64decode(whole[: len(whole) - (len(whole) % 4 == 1)] + "==")
            unpacked = stream.decompress(packed, MAX_CHARACTERS + 1)
            check_size(len(unpacked))
            if stream.eof:
                return unpacked
        except zlib.error:
            if not dropped:
                raise InvalidError(records.LINK_DAMAGED) from None
    raise InvalidError(records.link_cut_off(len(letters)))


def read_link(letters: str) -> Record:
    """Read what follows `#record=`."""
    return Record.from_data(read_json(unpack(letters).decode(errors="replace")))
