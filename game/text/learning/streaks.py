"""Today's puzzle and the lessons as the home screen speaks of them."""

from game.learning.progress import Result
from game.text.words import by_count

DAILY = "Today’s puzzle"
WELCOME = "New to these games?"
START = "Learn by playing, in short lessons"
CARRY_ON = "Continue the lessons"


def result(result: Result) -> str:
    tries, ending = result
    if ending == "solved":
        return by_count(tries, "Solved at the first try", f"Solved in {tries} tries")
    if ending == "shown":
        return "Answer shown"
    return by_count(tries, "1 try so far", f"{tries} tries so far") if tries else "Not tried"


def invitation(today: Result) -> str:
    return result(today) if today.tries else "One roll: find the best play"


def streak(days: int) -> str:
    return f"{days}-day streak"
