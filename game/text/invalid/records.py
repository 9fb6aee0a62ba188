"""Why a record, a link, a text or a history file cannot be read."""

from collections.abc import Iterable

from game.text.invalid import quoted

NO_JSON = "it is damaged: it does not hold a record"
HALF_A_CHARACTER = "a name holds half of a character"
NAME_INVISIBLE = "a name needs at least one character that can be seen"
VERSION_UNKNOWN = "its format version is not one that was ever used"
SCORE_MISMATCH = "the match score does not have one number for each player"
GRADE_MALFORMED = "a grade in it is not for one of its players, or holds an impossible figure"
EMPTY = "it is empty: there is no game record in it"
NO_RECORD = (
    "there is no game record in it: look for a link with “#record=” in it, "
    "or text that begins “Aces & Deuces record”"
)
BACKGAMMON_ID = (
    "it is a backgammon position ID, which holds no moves and has no place for waiting checkers"
)
IS_HISTORY = "this is a history file, which holds many games: use Import, in History"
NOT_UTF_8 = "the file is not UTF-8 text: save it again with UTF-8 as its encoding"
LINK_DAMAGED = "the link is damaged or incomplete (its checksum does not match): ask for it again"
MATCH_MALFORMED = "the match should read like “game 2, target 25, score 7 0”"
NOT_A_MOVE = "this is not a move such as wait/21, 13/8* or 6/off"
MOVE_IS_DUE = "there is a move to play here"
IS_ONE_GAME = "it is a single game, not a history file: choose Open on the home page to see it"
NOT_HISTORY = "it is not a history file from this game"
HISTORY_CUT_OFF = "the file is cut off, so any games after this point are missing"
HISTORY_CHANGED = "the file was changed after export: its checksum does not match"
GAME_CHANGED = "it was changed after export: its checksum does not match"
GAME_DAMAGED = "it is cut off or damaged"


def damaged_at(line: int) -> str:
    return f"it is cut off or damaged at line {line}"


def too_deep(limit: int) -> str:
    return f"it is nested more than {limit} levels deep, which no record is"


def too_long(limit: int) -> str:
    return f"a record is at most {limit:,} characters long"


def too_many_actions(limit: int) -> str:
    return f"a record holds at most {limit:,} actions"


def history_too_big(megabytes: int) -> str:
    return f"a history file is at most {megabytes} MB"


def wrong_type(field: str) -> str:
    return f"the record’s “{field}” is missing or of the wrong type"


def newer_format(version: int, ours: int) -> str:
    return f"it was saved by a newer release (format {quoted(version)}; this one reads {ours})"


def name_length(name: str, limit: int) -> str:
    return f"a name has 1 to {limit} characters; {quoted(name)} has {len(name)}"


def name_taken(name: str) -> str:
    return f"two players are called {quoted(name)}: give each a name of their own"


def unnamed(number: int) -> str:
    """What a seat is called whose own name cannot be shown."""
    return f"Player {number}"


def unknown_level(value: str, known: Iterable[str]) -> str:
    return f"{quoted(value)} is not a level; use {', '.join(known)}"


def unknown_mark(value: str, known: Iterable[str]) -> str:
    return f"{quoted(value)} is not a mark; use {', '.join(known)}"


def not_an_emblem(value: str) -> str:
    return f"{quoted(value)} is not a colour or an emblem, which is one word in small letters"


def too_many_seats(limit: int) -> str:
    return f"it has more than {limit} players"


def unknown_game(value: str, known: Iterable[str]) -> str:
    return f"{quoted(value)} is not a game here; use {' or '.join(known)}"


def not_a_time(value: str) -> str:
    return f"{quoted(value)} is not a time like 2027-01-02T15:04:05Z"


def not_an_id(value: str) -> str:
    return f"{quoted(value)} is not a game’s id, which is 16 hexadecimal digits"


def not_a_number(value: str) -> str:
    return f"{quoted(value)} is not a whole number"


def out_of_range(limit: int) -> str:
    return f"a count or score is not between 0 and {limit:,}"


def link_cut_off(characters: int) -> str:
    return (
        f"the link is cut off after {characters:,} characters: copy all of it, or ask for it again"
    )


def text_cut_off(line: int) -> str:
    return f"line {line}: the text is cut off; its last line must be the result"


def wrong_result(line: int, played: str, written: str) -> str:
    return f"line {line}: the moves give “{played}”, not {quoted(written)}"


def player_out_of_order(number: int) -> str:
    return f"player {number} should come next"


def unknown_heading(name: str) -> str:
    return f"{quoted(name)} is not a heading, or stands twice"


def wrong_roller(due: int, written: int) -> str:
    return f"it is P{due}’s roll, not P{written}’s"


def at_line(number: int) -> str:
    return f"line {number}"


def at_action(number: int, word: str) -> str:
    return f"action {number}, {quoted(word)}"
