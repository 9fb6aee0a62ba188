"""Why a friend's link cannot be read, or a game with a friend cannot be opened."""

MALFORMED = "the link does not hold an invitation or a turn"
NEWER = (
    "your friend is using a newer release of this game; reload this page while you are online "
    "to update it, and nothing will be lost"
)
NO_LINK = "that is not a link to a game with a friend"
NAME_NEEDED = "Give a name, so that your friend knows who is playing."
NOT_IN_EMBED = "a game with a friend cannot be played inside another page; open the full site"
NOT_LOADED = "part of the game could not be fetched; reload this page when you are online"
NOT_SAVED = (
    "this browser would not save the game, and a game with a friend cannot go on unsaved; "
    "allow this site to store data, or free some space"
)
UNKNOWN_GAME = (
    "that game with a friend is not in this browser; open it where you began it, "
    "or open your private link from Play on another device"
)
OTHER_SEAT_HERE = "this browser holds the other player's side of that game, and cannot hold both"


def unreadable(cause: str) -> str:
    return f"{cause}. Your games are safe"


def too_long(limit: int) -> str:
    return f"a friend's link is never longer than {limit:,} characters"
