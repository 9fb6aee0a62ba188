"""Which relays carry a site's distant games."""

from argparse import ArgumentParser, ArgumentTypeError
from re import fullmatch

DEFAULT_RELAYS = (
    "wss://nos.lol",
    "wss://relay.primal.net",
    "wss://offchain.pub",
    "wss://nostr.mom",
    "wss://relay.ditto.pub",
)
# Nothing here may hold a space or a semicolon: it goes into the Content-Security-Policy.
_RELAY = r"(?ai)(wss://[a-z\d-]+(\.[a-z\d-]+)*|ws://(localhost|127\.0\.0\.1))(:\d+)?(/[\w./~%-]*)?"


def add_relay_arguments(parser: ArgumentParser) -> None:
    """Gives `relays`, which is None where the defaults are wanted."""
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "--relay",
        dest="relays",
        action="extend",
        nargs="+",
        type=_relay,
        metavar="URL",
        help="Nostr relays for distant games, in place of the defaults",
    )
    choice.add_argument(
        "--no-relays",
        dest="relays",
        action="store_const",
        const=[],
        help="distant games travel by link alone",
    )


def _relay(text: str) -> str:
    if not fullmatch(_RELAY, text.strip()):
        raise ArgumentTypeError(f"“{text}” is not wss://HOST, or ws://localhost")
    return text.strip()
