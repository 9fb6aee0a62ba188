"""One game that two distant seats each keep a copy of, and how one copy brings on another."""

import hmac
from collections.abc import Iterable
from itertools import takewhile
from operator import eq
from typing import NamedTuple, TypeVar

from game.acey_deucey import ACEY_DEUCEY, Table
from game.app.distant.faults import RefusedError
from game.app.distant.moves import RESIGNATIONS, Retracing, encode
from game.app.distant.wire import GameCopy, Stake, Standing, Terms, pack
from game.core.chains import SHARES, grow, revealed
from game.core.dice import Dice
from game.core.game import Action, Roll, TurnEnded
from game.core.outcome import Outcome
from game.core.record import Record, Seat, id_from
from game.core.session import Session

T = TypeVar("T")


def derive(key: bytes, *purpose: bytes) -> bytes:
    return hmac.digest(key, pack(*purpose), "sha256")


class Side(NamedTuple):
    """What stays the same for one seat from game to game."""

    exchange_id: bytes
    seat: int
    secret: bytes
    names: tuple[str, ...]
    terms: Terms

    def by_seat(self, own: T, friends: T) -> tuple[T, T]:
        return (friends, own) if self.seat else (own, friends)

    def game_id(self, number: int) -> str:
        return id_from(f"{self.exchange_id.hex()}:{number}")


class SharedGame:
    """Never changes: playing or merging gives another, so a refusal leaves all as it was."""

    def __init__(
        self, side: Side, standing: Standing, started: str, friend: Stake, moves: bytes = b""
    ) -> None:
        self.side, self.standing, self.started = side, standing, started
        self.friend, self.moves = friend, moves
        self._played: Retracing | None = None

    @classmethod
    def from_own_copy(cls, side: Side, copy: GameCopy) -> "SharedGame":
        return cls(side, copy.standing, copy.started, copy.stakes[1 - side.seat], copy.moves)

    @property
    def is_ready(self) -> bool:
        """Both seats have revealed their first shares, so the dice are known."""
        return self.friend.share != self.friend.commitment

    @property
    def table(self) -> Table:
        return self._replay.session.state

    @property
    def turns(self) -> int:
        return self._replay.session.turns if self.moves else 0

    @property
    def outcome(self) -> Outcome | None:
        return self.table.outcome if self.moves else None

    @property
    def own_moves_end(self) -> int:
        """How many moves there are up to this seat's last."""
        return self._replay.movers.rfind(self.side.seat) + 1 if self.moves else 0

    @property
    def was_resigned(self) -> bool:
        return bool(self.moves) and self.moves[-1] in RESIGNATIONS

    @property
    def actions(self) -> list[Action]:
        return [step.action for step in self._replay.session.history]

    @property
    def own_actions_end(self) -> int:
        """As `own_moves_end`, but with rolls counted."""
        moves = [n for n, action in enumerate(self.actions, 1) if not isinstance(action, Roll)]
        return moves[self.own_moves_end - 1] if self.own_moves_end else 0

    @property
    def record(self) -> Record:
        """The game so far. Once it is over this is the same for both seats, shares included."""
        replay = self._replay
        shares = self._own_share, self.friend.share
        if self.outcome:
            turn = replay.last_rolled
            shares = self._chain[turn + 1], _shares_of(self.friend)[turn]
        return replay.session.record._replace(dice=self._dice(*shares))

    @property
    def copy(self) -> GameCopy:
        receipt = self._receipt(self.standing, self.friend.commitment, self.moves)
        stakes = self.side.by_seat(Stake(self._chain[0], self._own_share, receipt), self.friend)
        return GameCopy(self.standing, self.started, self.moves, stakes)

    def check(self) -> None:
        _shares_of(self.friend)
        if self.moves:
            self._check_moves_from(len(self.moves))
        self._heading.check()

    def vouched_for(self, copy: GameCopy) -> int | None:
        """How many of a copy's moves this seat has accepted, here or on another device."""
        receipt, friend = copy.stakes[self.side.seat].receipt, copy.stakes[1 - self.side.seat]
        length = int.from_bytes(receipt[:2])
        genuine = self._receipt(copy.standing, friend.commitment, copy.moves[:length])
        return length if hmac.compare_digest(receipt, genuine) else None

    def played(self, actions: Iterable[Action]) -> "SharedGame":
        return self._with(self.started, self.friend, self.moves + encode(actions))

    def merged(self, copy: GameCopy, sender: int) -> "SharedGame":
        """This game with whatever is new in a copy from the friend or from another own device."""
        theirs = copy.stakes[1 - self.side.seat]
        if not theirs.commitment:
            return self
        friend = self._later_stake(theirs)
        common = sum(takewhile(bool, map(eq, self.moves, copy.moves)))
        if common == len(copy.moves):
            longer = max(theirs.receipt, friend.receipt)
            return self._with(self.started, friend._replace(receipt=longer), self.moves)
        if common < len(self.moves) and not self._gives_way(copy, common, sender):
            return self
        game = self._with(copy.started, friend._replace(receipt=theirs.receipt), copy.moves)
        game._check_moves_from(max(common, self.vouched_for(copy) or 0))
        return game

    def _gives_way(self, copy: GameCopy, fork: int, sender: int) -> bool:
        """Honest copies differ where a resignation crossed a turn or a seat used two devices."""
        seat, own, other = self.side.seat, self.moves[fork], copy.moves[fork]
        if sender == seat:
            return False  # Of two devices, the one that the friend has heard is right.
        vouched = (self.vouched_for(copy) or 0) > fork
        friend_has_moved = sender in self._replay.movers[fork:]
        if other == RESIGNATIONS[seat] and vouched and own != RESIGNATIONS[sender]:
            return True
        if own in RESIGNATIONS and other in RESIGNATIONS:
            return other < own
        if not friend_has_moved and (vouched or other == RESIGNATIONS[sender]):
            return True
        if own == RESIGNATIONS[seat] or (own == RESIGNATIONS[sender] and not vouched):
            return False
        raise RefusedError("changed-past")

    def _check_moves_from(self, first: int) -> None:
        """New moves are the friend's own whole turns, with the share for the turn after."""
        replay, seat = self._replay, self.side.seat
        if seat in replay.movers[first:]:
            raise RefusedError("moved-for-you")
        if not self.outcome and TurnEnded not in map(type, replay.session.events):
            raise RefusedError("illegal-move")
        due = 1 if self.outcome else min(self.turns + (replay.movers[-1] != seat), SHARES)
        if len(_shares_of(self.friend)) < due:
            raise RefusedError("wrong-share")

    def _later_stake(self, theirs: Stake) -> Stake:
        if self.friend.commitment not in (b"", theirs.commitment):
            raise RefusedError("wrong-share")
        stake = self.friend if self.friend.commitment else theirs
        is_later = len(_shares_of(theirs)) > len(_shares_of(stake))
        return stake._replace(share=theirs.share) if is_later else stake

    def _with(self, started: str, friend: Stake, moves: bytes) -> "SharedGame":
        """A later state, which takes over this one's replay where that saves starting again."""
        game = SharedGame(self.side, self.standing, started, friend, moves)
        if self._played and started == self.started and moves.startswith(self.moves):
            replay, self._played = self._played, None
            dice = game._dice(self._chain[-1], friend.share)
            replay.session.heading = replay.session.heading._replace(dice=dice)
            replay.extend(moves[len(self.moves) :])
            game._played = replay
        return game

    @property
    def _replay(self) -> Retracing:
        """Its session holds this seat's whole chain, so it must never leave this class."""
        if self._played is None:
            replay = Retracing(Session(ACEY_DEUCEY, self._heading))
            replay.extend(self.moves)
            self._played = replay
        return self._played

    @property
    def _heading(self) -> Record:
        side, (number, match, *_) = self.side, self.standing
        if match.game > 1:
            match = match._replace(id=side.game_id(number - match.game + 1))
        return Record(
            ACEY_DEUCEY.name,
            tuple(map(Seat, side.names)),
            self._dice(self._chain[-1], self.friend.share),
            side.terms.rules,
            side.terms.start,
            self.started,
            match=match,
            id=side.game_id(number),
        )

    @property
    def _chain(self) -> tuple[bytes, ...]:
        return grow(derive(self.side.secret, b"dice", self.standing.number.to_bytes(4)))

    @property
    def _own_share(self) -> bytes:
        """Share n once n turns have ended, and none until the friend is committed."""
        return self._chain[min(self.turns + 1, SHARES) if self.friend.commitment else 0]

    def _dice(self, own_share: bytes, friends_share: bytes) -> Dice:
        unknown = bytes(32)
        commitments = self.side.by_seat(self._chain[0], self.friend.commitment or unknown)
        return Dice.shared(commitments, self.side.by_seat(own_share, friends_share or unknown))

    def _receipt(self, standing: Standing, friends_commitment: bytes, moves: bytes) -> bytes:
        covered = standing.to_bytes(), friends_commitment if moves else b"", moves
        return len(moves).to_bytes(2) + derive(self.side.secret, b"receipt", *covered)[:16]


def _shares_of(stake: Stake) -> tuple[bytes, ...]:
    shares = revealed(stake.commitment, stake.share)
    if shares is None:
        raise RefusedError("wrong-share")
    return shares
