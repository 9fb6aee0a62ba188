"""Acey-Deucey, the Navy's backgammon.

>>> [str(play) for play in legal_plays(Position.parse("wait:15/wait:15"), (4, 3))]
['wait/21 wait/22', 'wait/21 21/18']
"""

from typing import TYPE_CHECKING

from game.acey_deucey.actions import Done, Name, Resign
from game.acey_deucey.moves import Move, Play, legal_plays
from game.acey_deucey.notation import ACEY_DEUCEY
from game.acey_deucey.position import Position
from game.acey_deucey.rules import PRESETS, Rules
from game.acey_deucey.table import Table

if TYPE_CHECKING:
    from game.acey_deucey.bot.api import Chances, Turn, best_turn, chances
else:

    def __getattr__(name: str) -> object:
        """The computer player is imported on first use, so that a table opens without it."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from game.acey_deucey.bot import api

        return getattr(api, name)


__all__ = [
    "ACEY_DEUCEY",
    "PRESETS",
    "Chances",
    "Done",
    "Move",
    "Name",
    "Play",
    "Position",
    "Resign",
    "Rules",
    "Table",
    "Turn",
    "best_turn",
    "chances",
    "legal_plays",
]
