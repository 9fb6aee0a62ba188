"""Gives each rule as a tip once on a device, for as long as it applies."""

from collections.abc import Sequence

from game.acey_deucey import Table
from game.acey_deucey.tips import topics
from game.app.play.feature import Feature
from game.app.play.game_in_play import GameInPlay
from game.app.play.table_view import Remark, TableView
from game.core.game import Event
from game.text.acey_deucey.tips import TIPS, tip

NOTE = "tips"


class Tips(Feature[Table]):
    def __init__(self, playing: GameInPlay[Table]) -> None:
        super().__init__(playing)
        self._given = set(self._stored())
        self._showing = ""

    def _stored(self) -> list[str]:
        return (self.app.platform.notes.read(NOTE) or "").split()

    def changed(self, events: Sequence[Event]) -> None:
        table, fresh = self.session.state, TIPS.keys() - self._given | {self._showing}
        due = topics(table) if self.playing.is_my_turn and fresh != {""} else ()
        self._showing = next((topic for topic in due if topic in fresh), "")
        if self._showing and self._showing not in self._given:
            self._given |= {self._showing, *self._stored()}  # Another tab may have given some.
            self.app.platform.notes.write(NOTE, " ".join(sorted(self._given)))
            self.playing.announce(tip(self._showing, table.rules))

    def show(self, view: TableView) -> TableView:
        if not self._showing:
            return view
        return view._replace(remark=Remark(tip(self._showing, self.session.state.rules), "tip"))
