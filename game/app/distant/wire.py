"""What travels between two friends, and its bytes. docs/distant.md gives the layout."""

from collections.abc import Iterator
from contextlib import contextmanager
from struct import Struct
from struct import error as StructError
from typing import NamedTuple

from game.core.errors import InvalidError
from game.core.names import clean_name
from game.core.outcome import Outcome
from game.core.record import Match
from game.text.invalid import distant as invalid

FORMAT = 1
MAX_BYTES = 16_384
INVITATION, MESSAGE, SEAT = b"I", b"M", b"S"
HOST, GUEST = 0, 1
_STANDING, _PHRASE = Struct(">9I"), Struct(">IB?")


def pack(*fields: bytes) -> bytes:
    return b"".join(len(field).to_bytes(2) + field for field in fields)


def unpack(data: bytes) -> list[bytes]:
    fields, at = [], 0
    while at < len(data):
        start, at = at + 2, at + 2 + int.from_bytes(data[at : at + 2])
        fields.append(data[start:at])
    if at != len(data):
        raise InvalidError(invalid.MALFORMED)
    return fields


def label(kind: bytes, *fields: bytes) -> bytes:
    return bytes([FORMAT]) + kind + pack(*fields)


def kind_of(data: bytes) -> bytes:
    if data[:1] > bytes([FORMAT]):
        raise InvalidError(invalid.NEWER)
    if data[:1] != bytes([FORMAT]) or len(data) > MAX_BYTES:
        raise InvalidError(invalid.MALFORMED)
    return data[1:2]


def fields_of(kind: bytes, data: bytes) -> list[bytes]:
    if kind_of(data) != kind:
        raise InvalidError(invalid.MALFORMED)
    return unpack(data[2:])


@contextmanager
def reading() -> Iterator[None]:
    """Fields of the wrong number, size or encoding all mean the same to a player."""
    try:
        yield
    except InvalidError:
        raise
    except (ValueError, StructError):
        raise InvalidError(invalid.MALFORMED) from None


def sized(field: bytes, *sizes: int) -> bytes:
    if len(field) not in sizes:
        raise InvalidError(invalid.MALFORMED)
    return field


class Terms(NamedTuple):
    """What two friends play: the same for every game between them."""

    rules: str = "standard"
    target: int = 0  # The points that win a match, or 0 for single games.
    start: str = ""

    def to_bytes(self) -> bytes:
        return pack(self.rules.encode(), self.target.to_bytes(2), self.start.encode())

    @classmethod
    def from_bytes(cls, data: bytes) -> "Terms":
        rules, target, start = unpack(data)
        return cls(rules.decode(), int.from_bytes(sized(target, 2)), start.decode())


class Invitation(NamedTuple):
    key: bytes
    host_key: bytes
    host_name: str
    terms: Terms
    commitment: bytes
    links_only: bool

    def to_bytes(self) -> bytes:
        name, terms = self.host_name.encode(), self.terms.to_bytes()
        flag = bytes([self.links_only])
        return label(INVITATION, self.key, self.host_key, name, terms, self.commitment, flag)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Invitation":
        with reading():
            key, host_key, name, terms, commitment, flag = fields_of(INVITATION, data)
            return cls(
                sized(key, 16),
                sized(host_key, 32),
                clean_name(name.decode()),
                Terms.from_bytes(terms),
                sized(commitment, 32),
                any(flag),
            )


class Standing(NamedTuple):
    """How things stood between two friends when a game began."""

    number: int
    match: Match
    wins: tuple[int, ...] = (0, 0)
    points: tuple[int, ...] = (0, 0)

    def after(self, outcome: Outcome) -> "Standing":
        match = self.match.after(outcome, 2)
        won = [seat == outcome.winner for seat in (HOST, GUEST)]
        return Standing(
            self.number + 1,
            Match(match.target) if match.is_won else match,
            tuple(wins + one for wins, one in zip(self.wins, won, strict=True)),
            tuple(old + outcome.points * one for old, one in zip(self.points, won, strict=True)),
        )

    def to_bytes(self) -> bytes:
        target, game, score, _ = self.match
        return _STANDING.pack(
            self.number, target, game, *(score or (0, 0)), *self.wins, *self.points
        )

    @classmethod
    def from_bytes(cls, data: bytes) -> "Standing":
        numbers = _STANDING.unpack(data)
        number, target, game = numbers[:3]
        match = Match(target, game, numbers[3:5] if game > 1 else ())
        return cls(number, match, numbers[5:7], numbers[7:])


class Stake(NamedTuple):
    """One seat's part in a game. All empty until that seat has agreed to the game."""

    commitment: bytes = b""
    share: bytes = b""  # The latest revealed; at first, the commitment itself.
    receipt: bytes = b""  # How many moves the seat vouches for, and a MAC that only it can make.

    @classmethod
    def from_bytes(cls, data: bytes) -> "Stake":
        commitment, share, receipt = unpack(data)
        return cls(sized(commitment, 0, 32), sized(share, len(commitment)), sized(receipt, 0, 18))


class GameCopy(NamedTuple):
    """One game as one seat knows it. Rolls are left out: the shares give them."""

    standing: Standing
    started: str
    moves: bytes
    stakes: tuple[Stake, ...]

    def to_bytes(self) -> bytes:
        stakes = (pack(*stake) for stake in self.stakes)
        return pack(self.standing.to_bytes(), self.started.encode(), self.moves, *stakes)

    @classmethod
    def from_bytes(cls, data: bytes) -> "GameCopy":
        standing, started, moves, host, guest = unpack(data)
        stakes = Stake.from_bytes(host), Stake.from_bytes(guest)
        return cls(Standing.from_bytes(standing), started.decode(), moves, stakes)


class Phrase(NamedTuple):
    """What a seat says besides its moves. A higher serial replaces a lower."""

    serial: int = 0
    phrase: int = 0  # One of the set phrases, counted from 1.
    links_only: bool = False

    def to_bytes(self) -> bytes:
        return _PHRASE.pack(*self)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Phrase":
        return cls(*_PHRASE.unpack(data))


class Message(NamedTuple):
    """All that one seat has to tell, so that any one copy that arrives is enough."""

    exchange_id: bytes
    guest_key: bytes
    seat: int
    name: str
    remark: Phrase
    games: tuple[GameCopy, ...]  # The last game too, until the friend has begun the next.
    mac: bytes = b""

    @property
    def fields(self) -> tuple[bytes, ...]:
        """What the MAC covers."""
        sender = bytes([self.seat]), self.name.encode(), self.remark.to_bytes()
        games = pack(*(game.to_bytes() for game in self.games))
        return self.exchange_id, self.guest_key, *sender, games

    def to_bytes(self) -> bytes:
        return label(MESSAGE, *self.fields, self.mac)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Message":
        with reading():
            exchange_id, guest_key, seat, name, remark, games, mac = fields_of(MESSAGE, data)
            copies = unpack(games)
            if len(copies) not in (1, 2) or seat not in (bytes([HOST]), bytes([GUEST])):
                raise InvalidError(invalid.MALFORMED)
            return cls(
                exchange_id,
                sized(guest_key, 32),
                seat[0],
                clean_name(name.decode()),
                Phrase.from_bytes(remark),
                tuple(map(GameCopy.from_bytes, copies)),
                mac,
            )
