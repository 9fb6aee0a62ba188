"""The page on which an author builds an embed."""

TITLE = "Embed a game"
LEDE = "Put a live position in your own page. It needs one line of HTML, and no account."
WHAT, GAME, MODE = "What to show", "Game", "The reader gets"
MODES = {
    "turn": ("One turn", "To try a rule or a position."),
    "quiz": ("A quiz", "One turn, graded and explained by the coach."),
    "game": ("A whole game", "Against the computer."),
    "puzzle": ("Today’s puzzle", "A new one each day, by itself."),
}
POSITION, ROLL, QUESTION = "Position", "Roll", "Your question"
QUESTION_HINT = "It is shown before the reader taps. You may leave it out."
# For each game: an example of a position, its hint, and the same for a roll.
EXAMPLES = {
    "acey-deucey": (
        (
            "wait:13,22,21/wait:15",
            "The reader’s checkers, then the other side’s. Empty is the start.",
        ),
        ("6-5", "Later rolls follow commas, as in 1-2,6-5. Empty is a fresh roll."),
    ),
    "aces": (
        ("5,5,5", "Each seat’s dice, clockwise from the reader."),
        ("12346", "A face for each die that the reader holds. Empty is a fresh roll."),
    ),
}
SET_UP = "Set it up on a board"
RULES, LOOK = "Rules", "Size and theme"
SIZES = {"width": "Width", "height": "Height"}
THEME, THEMES = "Theme", {"auto": "The reader’s", "light": "Light", "dark": "Dark"}
PREVIEW, CODE = "Preview", "One line of HTML"
COPY, COPIED = "Copy the HTML", "Copied. Paste it into your page’s HTML."
COPY_BY_HAND = "The browser would not copy it. Select the line above, and copy it yourself."
NOTHING_TO_COPY = "There is no HTML yet: first put right what is marked in red."
NO_PREVIEW = "It will show here once nothing is marked in red."
QUIZ_NEEDS_ROLL = "A quiz needs a roll, so that every reader is asked the same thing."


def bad_size(least: int, most: int) -> str:
    return f"Give a whole number of pixels from {least} to {most:,}."


def raised(height: int) -> str:
    return f"The frame is {height} pixels high, to leave room for your question."


def frame_title(game: str, mode: str) -> str:
    return {
        "turn": f"Play one turn of {game}",
        "quiz": f"A quiz on {game}",
        "game": f"Play {game}",
        "puzzle": f"Today’s {game} puzzle",
    }[mode]
