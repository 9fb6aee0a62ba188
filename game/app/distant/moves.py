"""A game's actions as one byte each, and the check that such bytes are a legal game."""

from collections.abc import Iterable

from game.acey_deucey import Done, Move, Name, Resign, Table
from game.acey_deucey.position import BAR, WAIT
from game.app.distant.faults import RefusedError
from game.core.errors import IllegalError
from game.core.game import Action, Roll
from game.core.session import Session

_PLAIN: tuple[Action, ...] = (Resign(0), Resign(1), Done(), *map(Name, range(1, 7)))
RESIGNATIONS = b"\0\1"


def encode(actions: Iterable[Action]) -> bytes:
    return bytes(_code(action) for action in actions if not isinstance(action, Roll))


def _code(action: Action) -> int:
    if isinstance(action, Move):
        pips = min(action.source, WAIT) - action.target
        return len(_PLAIN) + 6 * (action.source - 1) + pips - 1
    return _PLAIN.index(action)


def _move(table: Table, code: int) -> Move:
    """The legal move that a code stands for. Whether it hits is the position's to say."""
    source = (code - len(_PLAIN)) // 6 + 1
    for option in table.options(source) if source <= BAR else ():
        if _code(option.move) == code:
            return option.move
    raise RefusedError("illegal-move")


class Retracing:
    """Plays coded moves into a session, rolling its dice as they fall due."""

    def __init__(self, session: Session[Table]) -> None:
        self.session = session
        self.movers = bytearray()  # The seat behind each move.
        self.last_rolled = 0  # The turn of the latest roll.

    def extend(self, moves: bytes) -> None:
        session = self.session
        while session.state.phase == "opening" and session.next_roll:
            self._roll()
        for code in moves:
            # A roll waits for the move that needs it, so both seats agree where a resignation fell.
            if session.state.phase == "opening" or (
                session.state.throw and code not in RESIGNATIONS
            ):
                self._roll()
            action = _PLAIN[code] if code < len(_PLAIN) else _move(session.state, code)
            seat = session.state.actor(action)
            try:
                session.play(action, seat)
            except IllegalError:
                raise RefusedError("illegal-move") from None
            self.movers.append(seat)

    def _roll(self) -> None:
        if not (roll := self.session.next_roll):
            raise RefusedError("wrong-share")
        self.session.play(roll)
        self.last_rolled = self.session.turns
