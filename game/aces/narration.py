"""Aces in words, for the caption, the log and the screen reader alike."""

from collections.abc import Sequence

from game.aces.hands import Hand
from game.aces.rules import LEFT
from game.aces.table import Ordered, Passed, Shown, Skipped, Table, Tied
from game.core.game import Event, Rolled, TurnEnded
from game.core.outcome import Outcome
from game.core.words import counted, does, listed, whose


def narrate(events: Sequence[Event], names: Sequence[str]) -> str:
    moved = any(isinstance(event, Passed) for event in events)
    return " ".join(filter(None, (_tell(event, names, moved) for event in events)))


def _tell(event: Event, names: Sequence[str], moved: bool) -> str:
    match event:
        case Shown(seat, faces):
            return f"{does(names[seat], 'roll')} {_spoken(faces)}: {Hand.of(faces).name}."
        case Tied(seats):
            return f"{listed(names[seat] for seat in seats)} tie and roll again."
        case Ordered(seats):
            return f"Order of play: {', '.join(names[seat] for seat in seats)}."
        case Rolled(seat, faces):
            return f"{does(names[seat], 'roll')} {_spoken(faces)}."
        case Passed(_, _, dice, None):
            return f"{_so_many(dice, 'ace')} to the centre."
        case Passed(_, face, dice, int(to)):
            kind, way = ("deuce", "left") if face == LEFT else ("five", "right")
            return f"{_so_many(dice, kind)} {way} to {names[to]}."
        case TurnEnded() if not moved:
            return "Nothing leaves, so the turn ends."
        case Skipped(seat):
            return f"{does(names[seat], 'have')} no dice."
        case Outcome():
            return verdict(event, names)
    return ""


def _so_many(dice: int, kind: str) -> str:
    """In words, so as not to run on from the faces just before it."""
    words = "One Two Three Four Five Six Seven Eight".split()
    return f"{words[dice - 1] if dice <= len(words) else dice} {kind}{'s' * (dice > 1)}"


def _spoken(faces: Sequence[int]) -> str:
    return " ".join(map(str, faces)) if len(faces) <= 8 else counted(len(faces), "die", "dice")


def verdict(outcome: Outcome, names: Sequence[str]) -> str:
    if outcome.winner is not None:
        return f"{does(names[outcome.winner], 'win')}!"
    assert outcome.loser is not None
    return f"{does(names[outcome.loser], 'pay')}!"


def prompt(table: Table, names: Sequence[str], again: bool = False) -> str:
    """What the table is waiting for. `again` is for a roll that goes on with a turn."""
    name = names[table.seat]
    if table.outcome:
        return verdict(table.outcome, names)
    if not table.order:
        return f"{whose(name)} opening hand: best hand starts"
    if table.on_the_brink(table.seat):
        fate = "paying" if table.rules.pays else "winning"
        return f"{does(name, 'be')} one ace from {fate}!"
    lead = f"{does(name, 'roll')} again" if again else f"{whose(name)} roll"
    return f"{lead}: {counted(table.dice[table.seat], 'die', 'dice')}"
