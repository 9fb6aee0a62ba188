"""The dialog that checks a game's dice and tallies them."""

from typing import Any, NamedTuple

from game.app.app import App
from game.app.screen import Screen
from game.core import fairness
from game.core.audit import Audit
from game.core.game import Roll
from game.core.session import Session
from game.text import dice as text


class SeatTally(NamedTuple):
    name: str
    counts: list[fairness.Count]
    verdict: str


class DiceView(NamedTuple):
    findings: list[str]
    passes: bool
    tallies: list[SeatTally]
    fingerprint: str
    secret: str
    no_secret: str  # Why not, where there is none to show.


class DicePage(Screen):
    def __init__(self, app: App, session: Session[Any]) -> None:
        super().__init__(app)
        audit, dice = Audit.of(session), session.shared.dice
        tallies = [_tally(session, seat) for seat in range(len(session.names))]
        no_secret = text.SECRET_MISSING if audit.is_over else text.SECRET_LATER
        proof = dice.fingerprint, dice.secret, no_secret
        self._view = DiceView(text.findings(audit), audit.passes, tallies, *proof)

    def view(self) -> DiceView:
        return self._view


def _tally(session: Session[Any], seat: int) -> SeatTally:
    rolls = [(s.before.seat, s.action.faces) for s in session.history if isinstance(s.action, Roll)]
    by_chance = rolls[len(session.heading.dice.script) :]
    counts = fairness.tally(
        (faces for who, faces in by_chance if who == seat), session.game.in_pairs
    )
    return SeatTally(session.names[seat], counts, text.verdict(fairness.reading(counts)))
