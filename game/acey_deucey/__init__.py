"""Acey-Deucey, the Navy's backgammon.

>>> [str(play) for play in legal_plays(Position.parse("wait:15/wait:15"), (4, 3))]
['wait/21 wait/22', 'wait/21 21/18']
"""

from game.acey_deucey.bot.levels import best_turn
from game.acey_deucey.bot.turns import Turn
from game.acey_deucey.moves import Move, Play, legal_plays
from game.acey_deucey.notation import ACEY_DEUCEY
from game.acey_deucey.position import Position
from game.acey_deucey.rules import PRESETS, Rules
from game.acey_deucey.table import Done, Name, Resign, Table

__all__ = [
    "ACEY_DEUCEY",
    "PRESETS",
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
    "legal_plays",
]
