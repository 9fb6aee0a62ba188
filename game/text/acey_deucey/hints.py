"""The coach's panel and the chance bar at the table."""

from game.text.words import by_name

HINT, STUDY, CLOSE = "Hint", "Study this position", "Close advice"
ANOTHER, STEP, PLAY_IT = "Another", "Step", "Play it"
TAKE_BACK, PLAY_BETTER, KEEP_MINE = "Take back", "Play that", "Keep mine"
BETTER, BLUNDER = "Better", "There is a much better play"
THINKING = "Thinking…"
NOT_NOW = "Hints are for your own dice, once they are rolled."
STRAYED = "You have moved another way. Take your moves back to follow this hint."
FOLLOWED = "That is the hint, played."


def hint_number(number: int, among: int) -> str:
    return f"Hint {number} of {among}"


def next_step(instruction: str) -> str:
    return f"Next: {instruction}"


def your_play(cost: float) -> str:
    return f"Yours gives away {cost:.1f} points"


def chance(name: str, percent: str) -> str:
    return by_name(name, f"You: {percent} to win", f"{name}: {percent} to win")
