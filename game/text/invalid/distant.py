"""Why a friend's link or message cannot be read."""

MALFORMED = "the link does not hold an invitation or a turn"
NEWER = (
    "your friend is using a newer release of this game; reload this page while you are online "
    "to update it, and nothing will be lost"
)
NOT_A_FRIEND_LINK = "that is not a link to a game with a friend"


def too_long(limit: int) -> str:
    return f"a friend's link is never longer than {limit:,} characters"
