"""What the page says before Python runs. The build hands these to its scripts, which fill `{}`."""

FAILURES = {
    "download": "A download failed ({}).",
    "stalled": "Loading has stalled. Check your connection.",
    "python": "Python could not start in this browser ({}).",
    "file": (
        "Browsers will not run it from a file:// address. "
        "Serve it with “aces serve” or any web server."
    ),
    "old": (
        "This browser is too old, or has WebAssembly turned off. "
        "The game needs Chrome 112, Firefox 113, Safari 16.4 or later."
    ),
}
TRY_AGAIN = "Try again"
LOADING = "Loading…"
CANNOT_START = "The game cannot start"
NO_JAVASCRIPT = "JavaScript is turned off, and the game needs it."
NEW_TAB = "Open it in a tab of its own"
NO_SCRIPT = "Its script did not run: the browser may be too old, or a download failed."
TAP_TO_PLAY = "Tap to play"
PLAY_AT = "Play at {}"
# What an untapped embed asks if its author has not: by page, else by mode, else by game.
QUESTIONS = {
    "puzzle": "Today’s puzzle: what is the best play?",
    "quiz": "What is the best play?",
    "aces": "Aces",
    "acey-deucey": "Acey-Deucey",
}
