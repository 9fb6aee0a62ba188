"""JSON from outside, parsed within a nesting limit and checked for shape."""

import json
import re
from typing import Any

from game.core.errors import InvalidError
from game.text.invalid import records

# The parser recurses in C, where too deep a text kills Pyodide instead of raising.
MAX_DEPTH = 16
_NEXT_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\\n]++|\\.)*+")*+([\[\]{}])')


def end_of_value(text: str, start: int = 0) -> int | None:
    """Where the first list or object from `start` closes. None if it never does."""
    depth = 0
    while bracket := _NEXT_BRACKET.match(text, start):
        depth += 1 if bracket[1] in "[{" else -1
        start = bracket.end()
        if depth <= 0:
            return start
        if depth > MAX_DEPTH:
            raise InvalidError(records.too_deep(MAX_DEPTH))
    return None


def read_json(text: str) -> Any:
    if text.count("[") + text.count("{") > MAX_DEPTH:
        end_of_value(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InvalidError(records.damaged_at(error.lineno)) from None
    except ValueError:
        raise InvalidError(records.NO_JSON) from None


def write_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def field(data: object, name: str, kind: type, default: object = None) -> Any:
    """A value of exactly this type. Without a default, it must be there."""
    value = data.get(name, default) if isinstance(data, dict) else None
    if kind is float and type(value) is int and abs(value) < 2**53:
        return float(value)  # JavaScript, for one, writes 2.0 as 2.
    if type(value) is not kind:
        raise InvalidError(records.wrong_type(name))
    return value


def items(data: object, name: str, kind: type, default: object = None) -> tuple[Any, ...]:
    values = field(data, name, list, default)
    if any(type(value) is not kind for value in values):
        raise InvalidError(records.wrong_type(name))
    return tuple(values)
