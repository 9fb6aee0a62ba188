"""Tables that keep nothing: an embedded game, and a single turn."""

from typing import Any

from game.app.address import Address
from game.app.app import App
from game.app.intents import Button, Intent
from game.app.new_game import session_for
from game.app.play.feature import Feature
from game.app.play.game_in_play import GameInPlay, PlayAgain
from game.app.play.table_view import TableView
from game.app.play.tables import bare_table, full_table
from game.core.game import S
from game.core.session import Session
from game.text import table as text


async def open_screen(app: App, address: Address) -> GameInPlay[Any]:
    return _one_turn(app, address) if address.mode else _whole_game(app, session_for(address))


def _whole_game(app: App, session: Session[S]) -> GameInPlay[S]:
    playing = full_table(app, session)
    playing.features.append(Rematch(playing))
    return playing


def _one_turn(app: App, address: Address) -> GameInPlay[Any]:
    playing = bare_table(app, session_for(address))
    playing.is_one_turn = True
    playing.features.append(OneTurn(playing))
    return playing


class Rematch(Feature[S]):
    def handle(self, intent: Intent) -> bool:
        if intent != PlayAgain():
            return False
        self.app.show(_whole_game(self.app, self.session.rematch()))
        return True


class OneTurn(Feature[S]):
    """A goal: play stops when the first turn has ended."""

    @property
    def ends_play(self) -> bool:
        return self.session.turns > 0

    def handle(self, intent: Intent) -> bool:
        if intent != PlayAgain():
            return False
        self.app.show(_one_turn(self.app, self.app.address))
        return True

    def show(self, view: TableView) -> TableView:
        if not view.is_over:
            asks = self.app.address.ask and not self.session.rolls
            return view._replace(prompt=self.app.address.ask) if asks else view
        prompt = view.prompt if self.session.state.outcome else text.ONE_TURN_ENDED
        return view._replace(prompt=prompt, primary=Button(text.ANOTHER_TURN, PlayAgain()))
