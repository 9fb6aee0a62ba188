"""What has happened in a game of Acey-Deucey, for the caption, the log and the screen reader."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from game.acey_deucey import Move, Name
from game.acey_deucey.actions import Began, Blocked, Moved, Opened, RollsAgain
from game.acey_deucey.parts import Part, is_one_two
from game.acey_deucey.position import BAR, OFF, WAIT, place_name
from game.acey_deucey.recap import Played
from game.core.game import Action, Event, Roll, Rolled
from game.core.outcome import Outcome
from game.text.words import by_count, by_name


def narrate(events: Sequence[Event], names: Sequence[str], viewer: int) -> str:
    """Points go by the viewer's numbers whoever moves, as they do on the board."""
    return " ".join(filter(None, (_tell(event, names, viewer) for event in events)))


def _tell(event: Event, names: Sequence[str], viewer: int) -> str:
    if event.seat is None:
        return "A tie: roll again."
    name = names[event.seat]
    match event:
        case Rolled(_, faces):
            roll = Roll(faces)
            told = by_name(name, f"You roll {roll}.", f"{name} rolls {roll}.")
            return f"{told} Acey-deucey!" if is_one_two(faces) else told
        case Opened():
            return by_name(name, "You start.", f"{name} starts.")
        case Moved(seat, move):
            told = _moved(name, move, seat != viewer)
            return f"{told} A hit!" if move.hit else told
        case Began(_, Part("named", (face, *_))):
            return by_name(name, f"You name double {face}s.", f"{name} names double {face}s.")
        case Began(_, Part(_, (face, *_))):
            return f"Now the complement: double {face}s."
        case Blocked(_, (die,)):
            return f"{name} cannot play a {die}."
        case Blocked(_, (high, low)) if high != low:
            return f"{name} cannot play the {high} or the {low}."
        case Blocked(_, (die, _, _, _)):
            return f"{name} cannot play any of the {die}s."
        case Blocked(_, dice):
            return f"{name} cannot play the last {len(dice)} of the {dice[0]}s."
        case RollsAgain():
            return by_name(name, "You roll again.", f"{name} rolls again.")
        case Outcome():
            return " ".join(filter(None, (_resigned(event, names), verdict(event, names))))
    return ""


def _moved(name: str, move: Move, opposite: bool) -> str:
    source, target = (place_name(place, opposite) for place in move[:2])
    if move.target == OFF:
        return by_name(name, f"You bear off from {source}.", f"{name} bears off from {source}.")
    if move.source == BAR:
        return by_name(
            name, f"You enter from the bar on {target}.", f"{name} enters from the bar on {target}."
        )
    if move.source == WAIT:
        return by_name(name, f"You enter on {target}.", f"{name} enters on {target}.")
    return by_name(name, f"You move {source} to {target}.", f"{name} moves {source} to {target}.")


def _resigned(outcome: Outcome, names: Sequence[str]) -> str:
    name = names[1 - outcome.seat]
    return by_name(name, "You resign.", f"{name} resigns.") if outcome.reason == "resigned" else ""


def verdict(outcome: Outcome, names: Sequence[str]) -> str:
    name, points = names[outcome.seat], outcome.points
    return by_name(
        name,
        by_count(points, "You win 1 point!", f"You win {points} points!"),
        by_count(points, f"{name} wins 1 point!", f"{name} wins {points} points!"),
    )


def recap(played: Played | None, events: Sequence[Event], names: Sequence[str], viewer: int) -> str:
    """A line on the latest turn or, where there is none to tell, on the latest events."""
    if events and isinstance(events[-1], Outcome) and (said := _resigned(events[-1], names)):
        return said
    if not played:
        return narrate(events, names, viewer)
    seat = played.before.seat
    rolls: list[list[Action]] = []
    for action in played.actions:
        rolls += [[]] * isinstance(action, Roll)
        rolls[-1].append(action)
    told = (_roll_played(roll, deeds, seat != viewer) for roll, *deeds in rolls)
    return f"{names[seat]} · {' · '.join(told)}"


def _roll_played(roll: Action, deeds: Sequence[Action], opposite: bool) -> str:
    """Shorter than sentences, for the caption, but with no notation to learn."""
    runs = [(deed, len(list(run))) for deed, run in groupby(_deed(one, opposite) for one in deeds)]
    told = ", ".join(f"{deed} ×{times}" if times > 1 else deed for deed, times in runs)
    return f"{roll}: {told or 'no move'}"


def _deed(action: Action, opposite: bool) -> str:
    if isinstance(action, Name):
        return f"double {action.face}s"
    assert isinstance(action, Move)
    source, target = (place_name(place, opposite) for place in action[:2])
    if action.source >= WAIT:
        return f"in on {target} (hit)" if action.hit else f"in on {target}"
    return f"{source}→{target} (hit)" if action.hit else f"{source}→{target}"


def brief(actions: Iterable[Action], opposite: bool = False) -> str:
    """Rolls and moves, with repeats counted. `opposite` gives them in the other side's numbers.

    >>> brief([Roll((3, 3)), Move(25, 22, True), *[Move(25, 22)] * 3], opposite=True)
    '3-3: wait→3* wait→3(3)'
    """

    def word(action: Action) -> str:
        if opposite and isinstance(action, Move):
            source, target = (place_name(place, opposite) for place in action[:2])
            return f"{source}→{target}{'*' * action.hit}"
        return f"{action}:" if isinstance(action, Roll) else action.word

    runs = [(text, len(list(run))) for text, run in groupby(map(word, actions))]
    text = " ".join(f"{text}({times})" if times > 1 else text for text, times in runs)
    return f"{text} no move".strip() if text[-1:] in ":" else text
