"""What the table says about saving."""

NOT_SAVING = "Not saving: this browser’s storage is blocked or full. You can play on."
NOT_SAVING_BADGE = "not saving"
UNREACHABLE = "Your saved games cannot be reached just now. None is lost: a reload often helps."
MISSING = "That game is not on this device. To send a game to someone, use Share in its menu."
UNREADABLE = "A saved game cannot be read. It has been set aside, and nothing else is affected."
MOVED_ON = "This game moved on in another tab. This is the latest."
CONTINUE, EXPORT, HISTORY = "Continue", "Export", "History"
REPLAY, SHARE, DICE = "Replay this game", "Share this game", "The dice"
LABELS = {
    "seeded": "seeded",
    "real dice": "real dice",
    "scripted rolls": "scripted rolls",
    "hinted": "hinted",
    "practice": "practice",
    "unchecked dice": "unchecked dice",
}
