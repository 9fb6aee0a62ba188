"""How the site's pages describe themselves to search engines and in a pasted link's preview."""

NAME = "Aces & Deuces"
DESCRIPTION = (
    "Play and learn Aces and Acey-Deucey: on one phone, with a distant friend or against the "
    "computer. Free, with no account, and it works offline."
)
PICTURE = "An Acey-Deucey board, with dice showing 1 and 2"
ARTICLES = {
    "aces": "The rules of Aces, the dice game for 3 to 12 players, with turns that you can play.",
    "acey-deucey": (
        "The rules of Acey-Deucey, the Navy’s backgammon, from entering to bearing off, with "
        "positions that you can play."
    ),
}


def article_title(game: str) -> str:
    return f"How to play {game} · {NAME}"
