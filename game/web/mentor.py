"""Gives each tip once on a device, and keeps it on show for as long as it applies."""

from game.acey_deucey import Table
from game.acey_deucey.tips import TIPS, topics
from game.web import storage


class Mentor:
    def __init__(self) -> None:
        self._given = set((storage.read("tips") or "").split())
        self._showing = ""

    def tip(self, table: Table | None) -> str:
        """What to tell a person whose turn it is. None stands for the computer's turn."""
        fresh = (
            topic
            for topic in (topics(table) if table else ())
            if topic == self._showing or topic not in self._given
        )
        self._showing = next(fresh, "")
        if self._showing and self._showing not in self._given:
            self._given.add(self._showing)
            storage.write("tips", " ".join(sorted(self._given)))
        return TIPS.get(self._showing, "")
