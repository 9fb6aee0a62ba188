"""The words of the page's frame, whatever is on show."""

PRODUCT = "Aces & Deuces"
CLOSE, DISMISS, DETAILS, RELOAD, TRY_AGAIN = "Close", "Dismiss", "Details", "Reload", "Try again"
TO_THE_GAMES = "Go to the games"
CANNOT_OPEN = "This cannot be opened"
CRASH_TITLE = "Something went wrong"
CRASH = "That was a fault in the game, not anything you did. Your moves so far are kept."
GO_ON = "Go on"
NO_WEIGHTS = "The computer player could not be downloaded. Check your connection."
STALE_WEIGHTS = "The computer player could not be downloaded. The site may have been updated."


def tab_title(screen: str, waiting_turns: int) -> str:
    title = f"{screen} · {PRODUCT}" if screen else PRODUCT
    return f"({waiting_turns}) {title}" if waiting_turns else title
