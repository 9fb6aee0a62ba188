"""The buttons and labels of the Acey-Deucey table."""

from collections.abc import Sequence

from game.acey_deucey import Move, Name
from game.acey_deucey.choices import Doubles
from game.acey_deucey.position import BAR, OFF, PLACE_NAMES, WAIT
from game.core.game import Action
from game.text.words import by_count, by_name, listed

DONE, UNDO, RESIGN = "Done", "Undo", "Resign"
NOTHING_TO_UNDO = "There is nothing to undo: a roll and Done are final."
CHOOSE_TARGET = "Choose where it lands."
WHICH_WAY = "Which way?"
CAN_MOVE, SELECTED = "can move", "selected"
HIT_CALL, BONUS_CALL = "Hit!", "Acey-Deucey!"
ENTER, HOME = "ENTER", "HOME"
TRAYS = {OFF: "OFF", WAIT: "WAIT"}


def can_go_to(targets: Sequence[Move]) -> str:
    return f"It can go to {listed(PLACE_NAMES[move.target] for move in targets)}."


def route(moves: Sequence[Move]) -> str:
    """Tells a route from the others to the same place, by what it hits before it gets there."""
    *on_the_way, last = moves
    if hits := [move.target for move in on_the_way if move.hit]:
        return f"Hit on {listed(hits)}"
    if not on_the_way:
        return "Straight off" if last.target == OFF else "Straight there"
    return f"Via {listed(move.target for move in on_the_way)}"


def took_back(action: Action) -> str:
    if isinstance(action, Name):
        return f"Took back double {action.face}s."
    return f"Took back {action.word}."


def doubles(choice: Doubles) -> tuple[str, str, str]:
    """A button's name, and its two lines."""
    name = f"Double {choice.face}s:"
    if choice.wins:
        return name, "can win", "now"
    moves = by_count(choice.moves, "1 move", f"{choice.moves} moves")
    return name, moves, "+ roll" if choice.rolls_again else "no roll"


def resigning(name: str, cost: int) -> tuple[str, str, str, str]:
    """A title, a question, and the words for yes and for no."""
    question = by_name(
        name,
        f"You pay one point for each checker not borne off: {cost} in all.",
        f"{name} pays one point for each checker not borne off: {cost} in all.",
    )
    yes = by_count(cost, "Resign for 1 point", f"Resign for {cost} points")
    return "Resign?", question, yes, "Play on"


def offer(move: Move) -> str:
    return "bear off" if move.target == OFF else "hit here" if move.hit else "move here"


def place(number: int, own: int, other: int, offered: str) -> str:
    name = {OFF: "Off", WAIT: "Waiting", BAR: "Bar"}.get(number, f"Point {number}")
    if other:
        held = by_count(other, "1 opposing checker", f"{other} opposing checkers")
    else:
        held = by_count(own, "1 checker", f"{own} checkers") if own else "empty"
    return ", ".join(filter(None, (name, held, offered)))


def pips(count: int) -> str:
    return by_count(count, "1 pip", f"{count} pips")


def score(points: int) -> str:
    return f"Score {points}"


def trays(waiting: int, on_bar: int, off: int) -> str:
    return f"{waiting} waiting, {on_bar} on the bar, {off} off"
