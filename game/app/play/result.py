"""The end of a game."""

from game.app.intents import Button
from game.app.play.feature import Feature
from game.app.play.game_in_play import PlayAgain
from game.app.play.table_view import TableView
from game.core.game import S


class Result(Feature[S]):
    def show(self, view: TableView) -> TableView:
        if not self.session.state.outcome:
            return view
        return view._replace(primary=Button("Rematch", PlayAgain()))
