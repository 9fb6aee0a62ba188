"""Build the site and serve it on this machine."""

import sys
from argparse import ArgumentParser
from contextlib import suppress

from game.site.build import build
from game.site.errors import BuildError
from game.site.relays import DEFAULT_RELAYS, add_relay_arguments
from game.site.server import Server


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")
    add_relay_arguments(parser)


def run(port: int, relays: list[str] | None) -> None:
    try:
        server = Server({}, port)
    except (OSError, OverflowError) as error:
        raise BuildError(f"port {port} cannot be used ({error}); try --port 0") from None
    with server, suppress(KeyboardInterrupt):
        print("Building…", file=sys.stderr)
        server.site = build(DEFAULT_RELAYS if relays is None else relays)
        print(f"Play at {server.address} (Ctrl+C stops)", flush=True)
        server.serve_forever()
