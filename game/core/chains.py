"""Hash chains: a seat commits to a chain's end, then reveals it backwards, a share a turn."""

from functools import lru_cache
from hashlib import sha256

SHARES = 1024  # And so the most turns that a game with shared dice can have.


@lru_cache(maxsize=8)
def grow(seed: bytes) -> tuple[bytes, ...]:
    """A commitment, then every share in the order in which they are revealed."""
    links = [seed]
    for _ in range(SHARES):
        links.append(sha256(links[-1]).digest())
    return tuple(reversed(links))


@lru_cache(maxsize=8)
def revealed(commitment: bytes, latest: bytes) -> tuple[bytes, ...] | None:
    """Every share up to `latest`, or None if that is not on the committed chain.

    >>> commitment, first, second, *_ = grow(bytes(32))
    >>> revealed(commitment, second) == (first, second), revealed(first, commitment)
    (True, None)
    """
    shares: list[bytes] = []
    while latest != commitment:
        if len(shares) == SHARES:
            return None
        shares.append(latest)
        latest = sha256(latest).digest()
    return tuple(reversed(shares))
