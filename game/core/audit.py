"""Where each of a game's rolls came from, as far as its record proves."""

from typing import Any, NamedTuple

from game.core.dice import Kind
from game.core.session import Session


class Audit(NamedTuple):
    """The four counts add up to the game's rolls."""

    kind: Kind
    proved: int  # Replayed, and found to be what the secret gives.
    scripted: int
    inherited: int
    unchecked: int  # Real dice, or rolls whose secret is not in the record.
    is_over: bool

    @classmethod
    def of(cls, session: Session[Any]) -> "Audit":
        dice, rolls = session.heading.dice, session.rolls
        scripted = min(len(dice.script), rolls)
        inherited = max(min(dice.inherited, rolls) - scripted, 0)
        proved = session.foretold - scripted
        unchecked = rolls - proved - scripted - inherited
        return cls(dice.kind, proved, scripted, inherited, unchecked, bool(session.state.outcome))

    @property
    def passes(self) -> bool:
        """Every roll is proved. A single chosen one can decide a game."""
        return self.proved > 0 and not (self.scripted or self.inherited or self.unchecked)
