"""Tapping in real dice."""

from collections.abc import Sequence

from game.core.game import Roll
from game.text.words import by_count, by_name

GROUP, ERASE, FIX = "Real dice", "Take back a die", "Fix roll"
ALL_IN = "Every die is tapped in. Press Roll, or take one back."
NONE_DUE = "No roll is due yet."
NOTHING_TO_FIX = "There is no roll to fix."
CHECK_THEM = "If these are right, press Roll."
CORRECT_IT = "Take back the wrong dice, tap in the right ones, and press Roll."


def face(number: int) -> str:
    return f"Rolled a {number}"


def waiting_for(name: str, dice: int) -> str:
    return by_name(
        name,
        by_count(dice, "Roll one die and tap it in", f"Roll {dice} dice and tap them in"),
        by_count(
            dice,
            f"Roll one die for {name} and tap it in",
            f"Roll {dice} dice for {name} and tap them in",
        ),
    )


def tap_in_first(dice: int) -> str:
    return by_count(dice, "Tap in the die first.", f"Tap in all {dice} dice first.")


def tapped(faces: Sequence[int], wanted: int) -> str:
    return f"{len(faces)} of {wanted} tapped in: {' '.join(map(str, faces))}"


def taken_back(roll: Roll) -> str:
    return f"The roll of {roll} was taken back."
