"""What the table says about saving."""

from collections.abc import Sequence

NOT_SAVING = "Not saving: this browser’s storage is blocked or full. You can play on."
NOT_SAVING_BADGE = "not saving"
UNREACHABLE = "Your saved games cannot be reached just now. None is lost: a reload often helps."
ONLY_TO_REPLAY = "That game cannot be played here. You can replay it from History."
MISSING = "That game is not on this device. To send a game to someone, use Share in its menu."
UNREADABLE = "A saved game cannot be read. It has been set aside, and nothing else is affected."
MOVED_ON = "This game moved on in another tab. This is the latest."
RESULT_STANDS = "The next game has begun, so this one’s result stands."
CONTINUE, EXPORT, HISTORY = "Continue", "Export", "History"
REPLAY, SHARE, DICE = "Replay this game", "Share this game", "The dice"
_LABELS = {
    "seeded": "repeatable dice",
    "real dice": "real dice",
    "scripted rolls": "set dice",
    "hinted": "hinted",
    "practice": "practice",
    "unchecked dice": "unchecked dice",
}


def labels(reasons: Sequence[str]) -> list[str]:
    """Why a game does not count. Of a practice game, that is all there is to say."""
    return [_LABELS[reason] for reason in (["practice"] if "practice" in reasons else reasons)]
