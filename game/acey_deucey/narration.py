"""Acey-Deucey in words, for the caption, the log and the screen reader alike."""

from collections.abc import Sequence

from game.acey_deucey.actions import Began, Blocked, Moved, Opened, RollsAgain
from game.acey_deucey.moves import Move
from game.acey_deucey.parts import ONE_TWO, Part, is_one_two
from game.acey_deucey.position import BAR, OFF, WAIT, place_name
from game.acey_deucey.table import Table
from game.core.game import Event, Rolled
from game.core.outcome import Outcome
from game.core.words import counted, does, listed, whose


def narrate(events: Sequence[Event], names: Sequence[str], numbered_for: int) -> str:
    """Points go by one seat's numbers whoever moves, as they do on the board."""
    return " ".join(filter(None, (_tell(event, names, numbered_for) for event in events)))


def _tell(event: Event, names: Sequence[str], numbered_for: int) -> str:
    match event:
        case Rolled(seat, faces):
            call = " Acey-deucey!" if is_one_two(faces) else ""
            return f"{does(names[seat], 'roll')} {'-'.join(map(str, faces))}.{call}"
        case Opened(starter):
            return "A tie: roll again." if starter is None else f"{does(names[starter], 'start')}."
        case Moved(seat, move):
            return _moved(names[seat], move, seat != numbered_for)
        case Began(seat, Part("named", dice)):
            return f"{does(names[seat], 'name')} double {dice[0]}s."
        case Began(_, Part(_, dice)):
            return f"Now the complement: double {dice[0]}s."
        case Blocked(seat, dice):
            stuck = (
                f"the {listed(dice)}" if len(set(dice)) == len(dice) else f"{len(dice)} {dice[0]}s"
            )
            return f"{names[seat]} cannot play {stuck}."
        case RollsAgain(seat):
            return f"{does(names[seat], 'roll')} again."
        case Outcome(_, int(loser), _, reason):
            resigned = f"{does(names[loser], 'resign')}. " if reason == "resigned" else ""
            return resigned + verdict(event, names)
    return ""


def _moved(name: str, move: Move, opposite: bool) -> str:
    source, target = (place_name(place, opposite) for place in move[:2])
    if move.target == OFF:
        return f"{does(name, 'bear')} off from {source}."
    if move.source >= WAIT:
        text = f"{does(name, 'enter')} {'from the bar ' * (move.source == BAR)}on {target}"
    else:
        text = f"{does(name, 'move')} {source} to {target}"
    return text + (": a hit!" if move.hit else ".")


def verdict(outcome: Outcome, names: Sequence[str]) -> str:
    assert outcome.winner is not None
    return f"{does(names[outcome.winner], 'win')} {counted(outcome.points, 'point')}!"


def prompt(table: Table, names: Sequence[str]) -> str:
    """What the table is waiting for, and which part of a 1-2 bonus it is in."""
    name, part = names[table.seat], table.part
    if table.outcome:
        return verdict(table.outcome, names)
    if table.phase == "opening":
        return f"{whose(name)} opening die: higher starts"
    if part is None:
        return f"{whose(name)} roll"
    bonus = is_one_two(table.roll)
    if table.phase == "name":
        return "Bonus 2 of 3: name any doubles"
    if table.phase == "done":
        if table.rolls_again:
            return "Bonus 3 of 3: another roll" if bonus else "Doubles earn another roll"
        return "Blocked: the turn ends" if table.lost else f"{whose(name)} dice are played"
    if part.dice == ONE_TWO:
        return "Bonus 1 of 3: play the 1 and the 2"
    dice = listed(table.owed)
    if len(part.dice) == 4 and len(table.owed) > 1:
        dice = f"{('two', 'three', 'four')[len(table.owed) - 2]} {part.dice[0]}s"
    lead = {"roll": f"{whose(name)} move", "named": "Bonus 2 of 3", "complement": "Complement"}
    return f"{lead[part.kind]}: play {dice}"
