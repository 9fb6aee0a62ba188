"""The History screen, with its export and import."""

from collections.abc import Mapping

from game.text.invalid import quoted
from game.text.words import by_count

TITLE, MATCH = "History", "Match"
EMPTY_TITLE, EMPTY = "No games yet", "Every game you play is kept here, finished or not."
TO_THE_GAMES = "Play a game"
NO_SUCH_MATCH = "That match is not on this device."
OTHER_COPY = "another copy, not counted"
COPIES = "played on in two ways"
NEWER, OLDER = "Newer", "Older"
RECORD = "Your Acey-Deucey record"
RECORD_HEADINGS = ("Against", "Won", "Lost", "Points")
RECORD_LEAVES_OUT = "Practice and hinted games are left out, as are those with real or set dice."
PROGRESS = "Your progress"
BACKUP, EXPORT, IMPORT = "Backup", "Export", "Import"
BACKUP_EXPLAINED = (
    "Games are kept only in this browser. On an iPhone or iPad, an app added to the Home Screen "
    "starts with its own empty storage: export here, then import there."
)
FILE_NAME = "aces-and-deuces-history.json"
LOADING, UPGRADING = "Reading your games…", "Bringing over your earlier games…"
EXPORTING, IMPORTING = "Exporting…", "Importing…"
BUSY = "Wait until this is done."
PARTIAL = (
    "Only your most recent games can be reached just now, because this browser’s storage is not "
    "answering. None is lost: a reload often helps."
)
EXPORTED_PART = "The file holds only the games that can be reached just now."
NO_STORAGE = "This browser’s storage is blocked, full or not answering. Reload, then try again."
DELETE, KEEP, DOWNLOAD = "Delete", "Keep", "Download"
DELETE_GAME, DELETE_MATCH = "Delete this game?", "Delete this match and all its games?"
UNREADABLE_TITLE, UNREADABLE = "Set aside", "A saved game that cannot be read"
UNREADABLE_EXPLAINED = "Importing a backup brings back any of these that it holds."
UNREADABLE_FILE = "unreadable-game.json"
MOST_NAMED = 10


def delete(what: str) -> str:
    return f"Delete: {what}"


def for_good(what: str) -> str:
    return f"{what}. It cannot be brought back."


def points(net: int) -> str:
    return f"{net:+}".replace("-", "−") if net else "0"


def exported(games: int) -> str:
    return by_count(games, "Exported 1 game.", f"Exported {games:,} games.")


def not_imported(filename: str) -> str:
    return f"{quoted(filename)} was not imported"


def imported(added: int, updated: int, diverged: int, known: int) -> str:
    sentences = (
        added and by_count(added, "Added 1 game.", f"Added {added:,} games."),
        not (added or updated or diverged) and "Nothing new.",
        updated
        and by_count(
            updated, "Brought 1 game up to date.", f"Brought {updated:,} games up to date."
        ),
        diverged
        and by_count(
            diverged,
            "1 game had been played on differently: both copies are kept, and count once.",
            f"{diverged:,} games had been played on differently: both copies of each are kept, "
            "and count once.",
        ),
        known
        and by_count(known, "1 game was already here.", f"{known:,} games were already here."),
    )
    return " ".join(one for one in sentences if one)


def left_out(refused: Mapping[int, ValueError]) -> list[str]:
    named = list(refused.items())[:MOST_NAMED]
    lines = [f"Game {n:,} was left out: {str(why).rstrip('.')}." for n, why in named]
    if more := len(refused) - len(named):
        lines.append(by_count(more, "1 more was left out.", f"{more:,} more were left out."))
    return lines
