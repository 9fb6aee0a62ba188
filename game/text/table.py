"""The words of any table."""

ROLL, HOME, BACK, MENU, RULES = "Roll", "Home", "Back", "Menu", "Rules"
BOARD, LOG, FULL_GAME = "Board", "What has happened", "Open the full game"
SETTING_UP = "Setting the table…"
GUIDE = "The illustrated guide"
GAME_OVER = "The game is over."
TURN_OVER = "The turn is over."
ONE_TURN_ENDED = "That was one turn"
ANOTHER_TURN = "Play another turn"


def is_playing(name: str) -> str:
    return f"Wait for {name} to play."


def badges(variant: str, target: int) -> tuple[str, ...]:
    return tuple(filter(None, (variant, f"match to {target}" if target else "")))
