"""Aces in words, for the seats, the caption, the log and the screen reader alike."""

from collections.abc import Sequence

from game.aces.hands import RANKS, Hand
from game.aces.rules import ACE, LEFT, RIGHT, Rules
from game.aces.table import Ordered, Passed, Shown, Skipped, Table, Tied
from game.core.game import Event, Rolled, TurnEnded
from game.core.outcome import Outcome
from game.text.words import by_count, by_name, listed

TITLE = "Aces"
ORDERS = {
    "by-hand": ("By hand", "Best opening hand first, worst last."),
    "clockwise": ("Clockwise", "Best opening hand first, then round to the left."),
}
ENDINGS = {
    "own-last-die": ("Own last die", "Roll your only die as a 1 to win."),
    "last-die-wins": ("Last die on the table", "Whoever sends the very last die in wins."),
    "last-die-pays": ("Last die pays", "Whoever sends the very last die in loses."),
}
HANDS = tuple(map(str.capitalize, RANKS))
WAYS = {ACE: "centre", LEFT: "left", RIGHT: "right"}
_PLACES = "1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th 11th 12th".split()
TIE_BREAKS = {"": "", "open": "Tie-break", "won": "Won tie-break", "lost": "Lost tie-break"}
ROLL_ALL, ROLLING = "Roll everyone’s opening hand", "Rolling…"
NOTHING_LEAVES = "Nothing leaves, so the turn ends."
OPENING = "Everyone rolls a poker hand, and the best starts."
WHERE_DICE_GO = "1s go to the centre, 2s left, 5s right."
KEYS = "Keys: R rolls."
_SEATS = "Each shows its place in the order of play, its games won (★) and its chance of winning."
_SEATS_WHEN_PAYING = (
    "Each shows its place in the order of play, its games lost (−) and its chance of paying."
)
_NUMBERS = "One Two Three Four Five Six Seven Eight".split()


def variant(rules: Rules) -> str:
    return "" if rules.ending == Rules().ending else ENDINGS[rules.ending][0].lower()


def rules_in_force(rules: Rules, with_opening: bool) -> list[tuple[str, str]]:
    ranks = ", ".join(reversed(RANKS))
    opening = [
        ("Opening", f"Everyone rolls a poker hand. From the best: {ranks}."),
        ("Tie-break", "Players with the very same hand roll again, only to settle their places."),
        ORDERS[rules.order],
    ]
    return [
        ("A turn", "Roll all your dice. 1s go to the centre, 2s to your left, 5s to your right."),
        ("Roll again", "If a die left you and you still hold any, you roll again."),
        ("No dice?", "You are skipped, but still in: somebody may pass you one."),
        ENDINGS[rules.ending],
        ("The seats", _SEATS_WHEN_PAYING if rules.pays else _SEATS),
        *(opening if with_opening else ()),
    ]


def prompt(table: Table, names: Sequence[str], again: bool = False) -> str:
    """What the table is waiting for. `again` is for a roll that goes on with a turn."""
    name, held = names[table.seat], table.dice[table.seat]
    if table.outcome:
        return verdict(table.outcome, names)
    if table.is_breaking_tie:
        return by_name(name, "Your tie-break", f"{name}’s tie-break")
    if not table.order:
        return by_name(name, "Your opening hand", f"{name}’s opening hand")
    if table.on_the_brink(table.seat):
        if table.rules.pays:
            return by_name(name, "You must dodge an ace!", f"{name} must dodge an ace!")
        return by_name(name, "You need an ace to win!", f"{name} needs an ace to win!")
    if again:
        return by_name(name, "You roll again", f"{name} rolls again")
    return by_name(name, f"Your roll: {dice(held)}", f"{name}’s roll: {dice(held)}")


def verdict(outcome: Outcome, names: Sequence[str]) -> str:
    name = names[outcome.seat]
    if outcome.winner is None:
        return by_name(name, "You pay!", f"{name} pays!")
    return by_name(name, "You win!", f"{name} wins!")


def story(events: Sequence[Event], names: Sequence[str]) -> str:
    """All that a roll brought about, for the log."""
    moved = any(isinstance(event, Passed) for event in events)
    return " ".join(filter(None, (_tell(event, names, moved) for event in events)))


def recap(table: Table, events: Sequence[Event], names: Sequence[str]) -> str:
    """What the dice on the cloth and the seats do not already show."""
    if not events:
        return WHERE_DICE_GO if table.order else OPENING
    match events[-1]:
        case Ordered(order):
            return f"{_starts(names[order[0]], table.hands[order[0]])} {WHERE_DICE_GO}"
        case Tied(seats) if len(seats) > 3:
            return f"{len(seats)} players tie and roll again."
        case Tied() | Shown():
            return story(events[-1:], names)
    name = names[events[0].seat or 0]
    kept = by_name(name, "You keep every die, so your turn ends.", f"{name} keeps every die.")
    return story([event for event in events if isinstance(event, Passed)], names) or kept


def _starts(name: str, hands: Sequence[Sequence[int]]) -> str:
    if len(hands) > 1:
        return by_name(name, "You won the tie-break.", f"{name} won the tie-break.")
    return by_name(name, "You have the best hand.", f"{name} has the best hand.")


def _tell(event: Event, names: Sequence[str], moved: bool) -> str:
    name = "" if event.seat is None else names[event.seat]
    match event:
        case Shown(_, faces):
            roll, hand = _spoken(faces), Hand.of(faces).name
            return by_name(name, f"You roll {roll}: {hand}.", f"{name} rolls {roll}: {hand}.")
        case Tied(seats):
            return f"{listed(names[seat] for seat in seats)} tie and roll again."
        case Ordered(seats):
            return f"Order of play: {', '.join(names[seat] for seat in seats)}."
        case Rolled(_, faces):
            return by_name(name, f"You roll {_spoken(faces)}.", f"{name} rolls {_spoken(faces)}.")
        case Passed(_, face, count, to):
            return _passed(face, count, "" if to is None else names[to])
        case TurnEnded() if not moved:
            return NOTHING_LEAVES
        case Skipped():
            return by_name(name, "You have no dice.", f"{name} has no dice.")
        case Outcome():
            return verdict(event, names)
    return ""


def _passed(face: int, count: int, name: str) -> str:
    # In words, so as not to run on from the faces just before it.
    many = _NUMBERS[count - 1] if count <= len(_NUMBERS) else count
    to = by_name(name, "you", name.rstrip("."))
    if face == ACE:
        return by_count(count, "One ace to the centre.", f"{many} aces to the centre.")
    if face == LEFT:
        return by_count(count, f"One deuce left to {to}.", f"{many} deuces left to {to}.")
    return by_count(count, f"One five right to {to}.", f"{many} fives right to {to}.")


def _spoken(faces: Sequence[int]) -> str:
    return " ".join(map(str, faces)) if len(faces) <= 8 else dice(len(faces))


def dice(count: int) -> str:
    return by_count(count, "1 die", f"{count} dice")


def rolled_by(name: str, last_die: bool) -> str:
    """Over the dice on the cloth."""
    if last_die:
        return by_name(name, "Your last die", f"{name}’s last die")
    return by_name(name, "You rolled", f"{name} rolled")


def place(number: int, turn: str, roomy: bool) -> str:
    """A seat's place in the order of play, from 0, and whether its turn is now or next."""
    ordinal = _PLACES[number]
    if roomy:
        return {"now": f"{ordinal} · now", "next": f"{ordinal} · next"}.get(turn, ordinal)
    return {"now": "Now", "next": "Next"}.get(turn, ordinal)


def chance(percent: int, pays: bool, roomy: bool) -> str:
    figure = f"{percent}%" if percent else "<1%"
    if pays:
        return f"{figure} to pay" if roomy else f"{figure} pay"
    return f"{figure} to win" if roomy else f"{figure} win"


def score(games: int, pays: bool) -> str:
    """Games won or paid for so far, in the least room."""
    return f"−{games}" if pays else f"★{games}"
