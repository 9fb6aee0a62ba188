"""A play as somebody wrote it, in a command or an address."""

from game.acey_deucey.actions import Name
from game.acey_deucey.moves import Move
from game.acey_deucey.notation import ACEY_DEUCEY
from game.acey_deucey.table import Table
from game.core.errors import InvalidError, refusing_at
from game.text.invalid import quoted
from game.text.invalid.coach import not_a_play, unfinished_play


def read_play(rolled: Table, play: str) -> list[Table]:
    """The table as rolled, and after each step of a whole play such as `13/8* 6/5`."""
    tables = [rolled]
    for word in play.lower().replace("no move", "").replace(",", " ").split():
        with refusing_at(quoted(word)):
            for action in ACEY_DEUCEY.read(tables[-1], word):
                if not isinstance(action, Move | Name):
                    raise InvalidError(not_a_play(play))
                tables.append(tables[-1].apply(action)[0])
    if tables[-1].phase in ("move", "name"):
        raise InvalidError(unfinished_play(play))
    return tables
