"""One seat's side of all its games with one friend. It has no clock, storage or network."""

import hmac
from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.acey_deucey import ACEY_DEUCEY
from game.app.distant import wire
from game.app.distant.faults import RefusedError
from game.app.distant.shared_game import SharedGame, Side, derive
from game.app.distant.tools import Curve
from game.app.distant.wire import (
    GUEST,
    HOST,
    GameCopy,
    Invitation,
    Message,
    Phrase,
    Stake,
    Standing,
    Terms,
)
from game.core.errors import InvalidError
from game.core.game import Action
from game.core.names import clean_name
from game.core.record import Match
from game.text.distant import UNKNOWN_FRIEND
from game.text.invalid import distant as invalid

Stage = Literal["invited", "taken", "starting", "own-turn", "friends-turn", "over"]


class Keys(NamedTuple):
    invitation: bytes  # Known to all who saw the invitation. It hides messages from relays.
    guest: bytes = b""  # The guest's public key, which is how the guest is known.
    pair: bytes = b""  # Known to the two seats alone. It proves who wrote a message.


def id_of(invitation_key: bytes) -> bytes:
    return derive(invitation_key, b"id")[:8]


class Exchange:
    def __init__(self, keys: Keys, game: SharedGame, remarks: tuple[Phrase, Phrase]) -> None:
        self.keys, self.game, self.remarks = keys, game, remarks
        self.previous: SharedGame | None = None
        self.offer = Stake()  # The friend's, in a next game that this seat has not agreed to yet.
        self.taken = False  # Somebody else answered the invitation first.

    @classmethod
    def invite(
        cls, name: str, terms: Terms, links_only: bool, entropy: bytes, now: str
    ) -> "Exchange":
        keys = Keys(derive(entropy, b"invitation")[:16])
        names = clean_name(name), UNKNOWN_FRIEND
        side = Side(id_of(keys.invitation), HOST, derive(entropy, b"seat"), names, checked(terms))
        game = SharedGame(side, Standing(1, Match(terms.target)), now, Stake())
        return cls(keys, game, (Phrase(1, 0, links_only), Phrase()))

    @classmethod
    def join(
        cls,
        invitation: Invitation,
        name: str,
        links_only: bool,
        entropy: bytes,
        now: str,
        curve: Curve,
    ) -> "Exchange":
        key, host_key, host_name, terms, commitment, host_links_only = invitation
        names = host_name, clean_name(name)
        side = Side(id_of(key), GUEST, derive(entropy, b"seat"), names, checked(terms))
        keys = Keys(key, curve.public_key(_agreeing(side)), _pair_key(side, key, host_key, curve))
        host = Stake(commitment, commitment)
        game = SharedGame(side, Standing(1, Match(terms.target)), now, host)
        return cls(keys, game, (Phrase(1, 0, host_links_only), Phrase(1, 0, links_only)))

    @property
    def id(self) -> bytes:
        return self.side.exchange_id

    @property
    def side(self) -> Side:
        return self.game.side

    @property
    def seat(self) -> int:
        return self.side.seat

    @property
    def friend(self) -> str:
        return self.side.names[1 - self.seat]

    @property
    def stage(self) -> Stage:
        if not self.keys.pair:
            return "invited"
        if not self.game.is_ready:
            return "taken" if self.taken else "starting"
        if self.game.outcome:
            return "over"
        return "own-turn" if self.game.table.seat == self.seat else "friends-turn"

    @property
    def news(self) -> bytes:
        """Changes just when this seat has something new that the friend must hear."""
        game = self.game
        own = game.moves[: game.own_moves_end], bytes([self.links_only])
        return derive(b"", game.standing.to_bytes(), game.friend.commitment, *own)[:8]

    @property
    def standing(self) -> Standing:
        """With the game in hand counted, if it is over."""
        outcome = self.game.outcome
        return self.game.standing.after(outcome) if outcome else self.game.standing

    @property
    def has_news(self) -> bool:
        """This seat acted last, so the friend may not have heard yet."""
        game = self.game
        if self.stage == "over":
            return game.own_moves_end == len(game.moves) and not self.offer.commitment
        return self.stage in ("starting", "friends-turn")

    @property
    def own_remark(self) -> Phrase:
        return self.remarks[self.seat]

    @property
    def friends_remark(self) -> Phrase:
        return self.remarks[1 - self.seat]

    @property
    def links_only(self) -> bool:
        return self.own_remark.links_only

    def check(self) -> None:
        """Refuse a seat whose games do not replay."""
        try:
            for game in self._games_to_tell:
                game.check()
        except RefusedError:
            raise InvalidError(invalid.MALFORMED) from None

    def is_behind(self, other: "Exchange") -> bool:
        """Another copy of this seat has something that this one lacks."""
        if self.side.secret != other.side.secret:
            return other.game.is_ready
        ahead = other.game.standing.number - self.game.standing.number
        if ahead or self.game.is_ready != other.game.is_ready:
            return ahead > 0 or (ahead == 0 and other.game.is_ready)
        return not self.game.moves.startswith(other.game.moves)

    def invitation(self, curve: Curve) -> Invitation:
        side, host = self.side, self.game.copy.stakes[HOST]
        public = curve.public_key(_agreeing(side))
        key, links_only = self.keys.invitation, self.links_only
        return Invitation(key, public, side.names[HOST], side.terms, host.commitment, links_only)

    @property
    def message(self) -> bytes:
        seat, games = self.seat, tuple(game.copy for game in self._games_to_tell)
        name = self.side.names[seat]
        message = Message(self.id, self.keys.guest, seat, name, self.own_remark, games)
        return message._replace(mac=_mac(self.keys, message)).to_bytes()

    def play(self, actions: Iterable[Action]) -> None:
        """Make this seat's whole turn, or its resignation."""
        self.game = self.game.played(actions)
        self._forget_phrase()

    def _forget_phrase(self) -> None:
        """What the friend said stands until the game moves on."""
        self._set_remark(1 - self.seat, self.friends_remark._replace(phrase=0))

    def begin_next_game(self, now: str) -> None:
        if self.game.outcome:
            following = SharedGame(self.side, self.standing, now, self.offer)
            self.previous, self.game, self.offer = self.game, following, Stake()
            self._forget_phrase()

    def remark(self, phrase: int, links_only: bool) -> None:
        self._set_remark(self.seat, Phrase(self.own_remark.serial + 1, phrase, links_only))

    def _set_remark(self, seat: int, remark: Phrase) -> None:
        self.remarks = (self.remarks[HOST], remark) if seat else (remark, self.remarks[GUEST])

    def receive(self, data: bytes, curve: Curve) -> None:
        """Take what is new in a message, or raise and change nothing."""
        message = Message.from_bytes(data)
        if message.exchange_id != self.id:
            raise RefusedError("foreign")
        before = dict(vars(self))
        try:
            self._receive(message, curve)
        except (RefusedError, InvalidError):
            vars(self).update(before)
            raise

    def _receive(self, message: Message, curve: Curve) -> None:
        if not self.keys.pair and message.seat == GUEST:
            self._pin_guest(message, curve)
        elif message.guest_key != self.keys.guest:
            if message.seat == HOST and self.seat == GUEST and not self.game.is_ready:
                self.taken = self.game.standing.number == 1
                return
            raise RefusedError("second-guest" if message.seat == GUEST != self.seat else "foreign")
        if not hmac.compare_digest(message.mac, _mac(self.keys, message)):
            raise RefusedError("foreign")
        before = self.game.moves, self.offer
        for copy in message.games:
            self._merge(copy, message.seat)
        if not self.game.outcome:
            self.offer = Stake()
        if before != (self.game.moves, self.offer):
            self._forget_phrase()
        known = self.remarks[message.seat]
        if message.remark.serial > known.serial:
            # Whether this device uses relays is never for a message to say.
            own = known._replace(serial=message.remark.serial, phrase=message.remark.phrase)
            self._set_remark(message.seat, own if message.seat == self.seat else message.remark)

    def _pin_guest(self, answer: Message, curve: Curve) -> None:
        key, game = self.keys.invitation, self.game
        self.keys = Keys(key, answer.guest_key, _pair_key(self.side, key, answer.guest_key, curve))
        side = self.side._replace(names=(self.side.names[HOST], answer.name))
        self.game = SharedGame(side, game.standing, game.started, Stake())

    def _merge(self, copy: GameCopy, sender: int) -> None:
        game = self.game
        ahead = copy.standing.number - game.standing.number
        if copy.standing == game.standing:
            self.game = game.merged(copy, sender)
        elif ahead < 0:
            if ahead == -1 and self.previous and not game.is_ready:
                self._merge_previous(self.previous, copy, sender)
        elif game.vouched_for(copy) is not None and (ahead or not game.is_ready):
            if ahead or sender != self.seat:
                self._catch_up(copy, sender)
        elif copy.standing == self.standing and not copy.moves:
            commitment, _, receipt = copy.stakes[1 - self.seat]
            self.offer = Stake(commitment, commitment, receipt)
        elif sender != self.seat and (copy.moves or ahead):
            raise RefusedError("changed-past")

    def _catch_up(self, copy: GameCopy, sender: int) -> None:
        """Go to a game that this seat agreed to on another device."""
        game, follows = self.game, copy.standing == self.standing
        # A commitment stands for good: the friend may have seen this seat's first share since.
        friend = game.friend if copy.standing.number == game.standing.number else Stake()
        self.game = SharedGame(self.side, copy.standing, copy.started, friend).merged(copy, sender)
        self.previous, self.offer = game if follows else None, Stake()

    def _merge_previous(self, previous: SharedGame, copy: GameCopy, sender: int) -> None:
        """A crossing resignation can change the last game until the friend joins the next."""
        if copy.standing != previous.standing or (
            self.game.friend.commitment and previous.vouched_for(copy) != len(copy.moves)
        ):
            return
        merged = previous.merged(copy, sender)
        if merged.moves != previous.moves:
            following, self.previous, self.game = self.game, None, merged
            self.offer = following.friend
            self.begin_next_game(following.started)

    @property
    def _games_to_tell(self) -> list[SharedGame]:
        return (
            [self.previous, self.game] if self.previous and not self.game.is_ready else [self.game]
        )

    def to_bytes(self) -> bytes:
        """The whole seat, secrets and all: for storage, and for moving to another device."""
        _, seat, secret, names, terms = self.side
        return wire.label(
            wire.SEAT,
            wire.pack(*self.keys),
            bytes([seat, self.taken]),
            secret,
            wire.pack(*(name.encode() for name in names)),
            terms.to_bytes(),
            wire.pack(*(remark.to_bytes() for remark in self.remarks)),
            wire.pack(*self.offer),
            wire.pack(*(game.copy.to_bytes() for game in self._games_to_tell)),
        )

    @classmethod
    def from_bytes(cls, data: bytes) -> "Exchange":
        with wire.reading():
            keys, flags, secret, names, terms, remarks, offer, games = wire.fields_of(
                wire.SEAT, data
            )
            invitation, guest, pair = wire.unpack(keys)
            seat, taken = map(bool, flags)
            host_name, guest_name = (clean_name(name.decode()) for name in wire.unpack(names))
            agreed = checked(Terms.from_bytes(terms))
            side = Side(id_of(invitation), int(seat), secret, (host_name, guest_name), agreed)
            copies = map(GameCopy.from_bytes, wire.unpack(games))
            *earlier, game = (SharedGame.from_own_copy(side, copy) for copy in copies)
            hosts, guests = map(Phrase.from_bytes, wire.unpack(remarks))
            exchange = cls(Keys(invitation, guest, pair), game, (hosts, guests))
            exchange.previous = earlier[-1] if earlier else None
            exchange.offer, exchange.taken = Stake.from_bytes(offer), taken
            return exchange


def checked(terms: Terms) -> Terms:
    ACEY_DEUCEY.begin(terms.rules, terms.start, 2)
    return terms


def _agreeing(side: Side) -> bytes:
    return derive(side.secret, b"agreement")


def _pair_key(side: Side, invitation_key: bytes, friends_key: bytes, curve: Curve) -> bytes:
    agreed = curve.agree(_agreeing(side), friends_key)
    if not agreed:
        raise InvalidError(invalid.MALFORMED)
    return derive(invitation_key, b"pair", agreed)


def _mac(keys: Keys, message: Message) -> bytes:
    return derive(keys.pair, *message.fields)[:16]
