"""Replay a game, and check every roll against its secret."""

from argparse import ArgumentParser

from game.core.audit import Audit
from game.core.errors import InvalidError
from game.site.records import read_record
from game.text import dice as text


def add_arguments(parser: ArgumentParser) -> None:
    told = "a link or a text record, a file that holds one, or - for standard input"
    parser.add_argument("record", metavar="RECORD", help=told)


def run(record: str) -> None:
    session = read_record(record)
    audit = Audit.of(session)
    print(text.legal(session.game.title, len(session.history)))
    if session.heading.dice.secret:
        print(text.fingerprint_matches(session.heading.dice.fingerprint))
    print(*text.findings(audit), sep="\n")
    if not audit.passes:
        raise InvalidError(text.NOT_ALL_CHECKED)
