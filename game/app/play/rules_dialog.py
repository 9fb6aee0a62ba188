"""The rules in force, one tap from the table."""

from typing import Any, NamedTuple

from game.app.app import App
from game.app.games import RulesSheet, registration
from game.app.screen import Screen
from game.core.session import Session


class RulesView(NamedTuple):
    sheet: RulesSheet
    guide: str


class RulesDialog(Screen):
    def __init__(self, app: App, session: Session[Any]) -> None:
        super().__init__(app)
        game = session.game.name
        sheet = registration(game).rules_sheet(session.state)
        self._view = RulesView(sheet, f"{game}.html")

    def view(self) -> RulesView:
        return self._view
