"""Setting up a game."""

START = "Start"
PLAYERS, RULES, MATCH = "Players", "Rules", "Match"
REAL_DICE = "Roll real dice", "You roll for every seat and tap the result in."
OPEN_ENDED = "No limit"

OPPONENT, YOUR_NAME, THEIR_NAME = "Opponent", "Your name", "Their name"
SOMEONE_HERE = "Someone beside you", "Take turns on this device."
FAR_AWAY = "A friend far away", "Send a link, and play on two devices."
PRESET, HOUSE_RULES = "Play by", "House rules"
POINTS_TO_WIN = "Points to win"
POINTS_EXPLAINED = "A game is worth a point for each checker that the loser has left."
WATCH = "Watch the computer play"
YOUR_SIDE, YOURSELF = "Who plays your side", "You do"

ENDING, ORDER = "Ending", "Order of play"
ADD_PLAYER = "Add a player"
COLOUR, EMBLEM = "Colour", "Emblem"
PERSON, COMPUTER = "Person", "Computer"
SEATING = "Seats go round to the left. Tap an emblem to change it."
COLOURS = {
    "red": "Red",
    "sky": "Sky blue",
    "purple": "Purple",
    "orange": "Orange",
    "blue": "Blue",
    "lime": "Lime",
    "plum": "Plum",
    "white": "White",
    "navy": "Navy",
    "pink": "Pink",
    "brown": "Brown",
    "yellow": "Yellow",
}
EMBLEMS = {
    "anchor": "Anchor",
    "star": "Star",
    "fish": "Fish",
    "boat": "Boat",
    "bell": "Bell",
    "heart": "Heart",
    "moon": "Moon",
    "crown": "Crown",
    "bolt": "Lightning",
    "buoy": "Lifebuoy",
    "flag": "Flag",
    "gem": "Gem",
}


def title(game: str) -> str:
    return f"New game of {game}"


def goal(target: int, pays: bool) -> tuple[str, str]:
    """The legend over an Aces match's lengths, and what the chosen one means."""
    if not target:
        return "Losses to end it" if pays else "Wins needed", "Keep score for as long as you like."
    if pays:
        return "Losses to end it", "Whoever has paid least by then is the champion."
    return "Wins needed", "The first to get there is the champion."


def player(number: int) -> str:
    return f"Player {number}"


def name_of(number: int) -> str:
    return f"Name of player {number}"


def badge_of(number: int) -> str:
    return f"Colour and emblem of player {number}"


def who_plays(number: int, is_computer: bool) -> str:
    return f"Player {number} is the computer" if is_computer else f"Player {number} is a person"


def remove(number: int) -> str:
    return f"Remove player {number}"
