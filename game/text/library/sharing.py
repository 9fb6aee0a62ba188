"""Sending a game to someone, and opening one that was sent."""

from collections.abc import Sequence

from game.text.words import listed

SHARE_TITLE = "Share this game"
EXPLAINED = "Whoever gets it can step through every move, and play on from any of them."
SECRET_WITHHELD = "The dice’s secret is left out until the game is over."
YOUR_NAME, YOUR_NAME_EXPLAINED = "Your name", "What your side is called on their screen."
LINK = "Link"
SHARE, COPY_LINK, COPY_TEXT, SAVE_TEXT = "Share", "Copy link", "Copy as text", "Save as text"
LINK_COPIED, TEXT_COPIED = "The link is copied.", "The text is copied."
NO_CLIPBOARD = "This page may not copy here. Select the link and copy it, or save the text."
OPEN_TITLE, OPEN, CHOOSE_FILE = "Open a game", "Open", "Choose a file"
PASTE = "Paste a link or a text record"
PASTE_EXPLAINED = "The whole message will do: the game is found in it."
CANNOT_OPEN = "this game cannot be opened"
NOTHING_TO_OPEN = "this address names no game"


def message(title: str, names: Sequence[str]) -> str:
    return f"A game of {title} between {listed(names)}"
