"""Aces: ones to the centre, twos to the left, fives to the right.

>>> table, events = Table.parse("5,5,5").apply(Roll((1, 2, 2, 5, 6)))
>>> str(table), table.throw
('1,7,6', Throw(seat=0, dice=1))
"""

from game.aces.hands import Hand
from game.aces.odds import odds
from game.aces.rules import Rules
from game.aces.table import ACES, Table
from game.core.game import Roll

__all__ = ["ACES", "Hand", "Roll", "Rules", "Table", "odds"]
