"""The two ways in which input is refused."""


class InvalidError(ValueError):
    """Text or data that cannot be read as what it claims to be."""


class IllegalError(ValueError):
    """A well-formed action that the rules forbid. The message is in players' words."""


def quoted(value: object, limit: int = 40) -> str:
    """A refused value as a message shows it, cut short if it is long."""
    text = str(value)
    return f"“{text}”" if len(text) <= limit else f"“{text[:limit]}…”"
