"""The home screen."""

NAME = "Aces", "&", "Deuces"
TAGLINE = "Two dice games from the mess deck."
PLAY, CONTINUE, NEW, LEARN = "Play", "Continue", "New", "Learn"
GAMES = {
    "aces": "A party game for 3 to 12. Ones to the centre, twos left, fives right.",
    "acey-deucey": "The Navy’s backgammon, where a 1-2 can turn any game.",
}
MORE = "More"
PAGES = {
    "invite": "Play a friend",
    "lessons": "Lessons",
    "puzzles": "Puzzles",
    "analyse": "Analyse",
    "history": "History",
    "open": "Open",
    "settings": "Settings",
    "embed": "Embed",
}
OFFLINE = {
    "saving": "Saving for offline play…",
    "ready": "Ready to play offline",
    "failed": "Could not be saved for offline play",
    "insecure": "Offline play needs an https address",
}


def play(game: str) -> str:
    return f"Play {game}"


def resume(game: str) -> str:
    return f"Continue {game}"


def new(game: str) -> str:
    return f"New game of {game}"


def learn(game: str) -> str:
    return f"Learn {game}"
