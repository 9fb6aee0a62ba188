"""Messages for input that cannot be read. They take plain values, so any layer may use them."""


def quoted(value: object, limit: int = 40) -> str:
    """A refused value as a message shows it, cut short if it is long."""
    text = str(value)
    return f"“{text}”" if len(text) <= limit else f"“{text[:limit]}…”"
