"""Why an exercise was passed or failed: each finding in words."""

from game.learning.goals import (
    BearOff,
    BringHome,
    Finding,
    Hit,
    KeepWaiting,
    Land,
    LimitShots,
    RollAgain,
    Wall,
)
from game.learning.questions import Answer

CHOICES: dict[Answer, str] = {
    "left": "To the left",
    "centre": "To the centre",
    "right": "To the right",
    "again": "I roll again",
    "ends": "My turn ends",
    "wins": "I win",
}
HAPPENED: dict[Answer, str] = {
    "left": "It went to the player on your left.",
    "centre": "It went to the centre.",
    "right": "It went to the player on your right.",
    "again": "You gave up at least one die and still hold some, so you roll again.",
    "ends": "Your turn ends.",
    "wins": "You rolled your only die as an ace, so you win.",
}


def found(finding: Finding) -> str:
    match finding:
        case Finding(Land(point), 0):
            return f"You have no checker on point {point}."
        case Finding(Land(point, 1), 1):
            return f"You have a checker on point {point}."
        case Finding(Land(point), 1):
            return f"You have only one checker on point {point}."
        case Finding(Land(point, wanted), held) if held < wanted:
            return f"You have only {held} checkers on point {point}."
        case Finding(Land(point), held):
            return f"You have {held} checkers on point {point}."
        case Finding(BringHome(), 0):
            return "No checker reached home."
        case Finding(BringHome(wanted), 1):
            return "You brought a checker home." if wanted == 1 else "Only one checker got home."
        case Finding(BringHome(), home):
            return f"You brought {home} checkers home."
        case Finding(BearOff(), 0):
            return "You bore off no checker."
        case Finding(BearOff(wanted), 1):
            return "You bore off a checker." if wanted == 1 else "You bore off only one checker."
        case Finding(BearOff(), off):
            return f"You bore off {off} checkers."
        case Finding(Hit(point), 0):
            return f"You did not land on point {point}, so the blot is still there."
        case Finding(Hit(point), _):
            return f"You hit the blot on point {point}, and sent it to the bar."
        case Finding(Wall(), 0 | 1):
            return "You have no two closed points side by side."
        case Finding(Wall(wanted), length) if length < wanted:
            return f"Your longest wall is only {length} points long."
        case Finding(Wall(), length):
            return f"Your wall is {length} points long."
        case Finding(KeepWaiting(), 0):
            return "Oscar has entered, so you have no checker waiting."
        case Finding(KeepWaiting(), _):
            return "Oscar is still waiting."
        case Finding(LimitShots(), 0):
            return "None of your opponent’s 36 rolls can hit you."
        case Finding(LimitShots(), shots):
            return f"{shots} of your opponent’s 36 rolls can hit you."
        case Finding(RollAgain(), 0):
            return "You played every move, so you keep the extra roll."
        case Finding(RollAgain(), 1):
            return "One move could not be played, so the extra roll is lost."
    return f"{finding.measured} moves could not be played, so the extra roll is lost."
