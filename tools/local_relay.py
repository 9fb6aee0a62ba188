"""A real Nostr relay on loopback, in a process of its own so that a test can kill it."""

import asyncio
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

UNLIMITED = 100_000


class LocalRelay(NamedTuple):
    url: str
    process: subprocess.Popen[str]


@contextmanager
def local_relay(posts_a_minute: int = UNLIMITED) -> Iterator[LocalRelay]:
    command = [sys.executable, str(Path(__file__)), str(posts_a_minute)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        assert process.stdout
        try:
            yield LocalRelay(process.stdout.readline().strip().rstrip("/"), process)
        finally:
            process.kill()


async def _serve(posts_a_minute: int) -> None:
    from nostr_sdk import LocalRelayBuilder, RateLimit

    limit = RateLimit(max_reqs=100, notes_per_minute=posts_a_minute)
    relay = LocalRelayBuilder().addr("127.0.0.1").rate_limit(limit).build()
    await relay.run()
    print(await relay.url(), flush=True)
    await asyncio.to_thread(sys.stdin.read)  # Until whoever started it has gone.


if __name__ == "__main__":
    asyncio.run(_serve(int(sys.argv[1])))
