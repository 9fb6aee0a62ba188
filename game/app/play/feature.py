"""One of the things that a table is composed of: controls, a coach, a goal, saving."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Generic

from game.app.intents import Button, Intent
from game.app.play.table_view import TableView
from game.core.game import Event, S

if TYPE_CHECKING:
    from game.app.play.game_in_play import GameInPlay


class Feature(Generic[S]):
    """Features add to the view in order, and are offered intents in the reverse order."""

    def __init__(self, playing: "GameInPlay[S]") -> None:
        self.playing, self.app, self.session = playing, playing.app, playing.session

    def handle(self, intent: Intent) -> bool:
        """True if the intent was dealt with."""
        return False

    def show(self, view: TableView) -> TableView:
        return view

    def changed(self, events: Sequence[Event]) -> None:
        """After every change to the game, and with no events whenever the table is resumed."""

    def follow_up(self, events: Sequence[Event]) -> None:
        """After `changed`, for whatever the view need not wait for."""

    def permits_change(self) -> bool:
        """Asked before every change to the game."""
        return True

    def menu(self) -> Iterable[Button]:
        return ()

    def after_game(self) -> Iterable[Button]:
        """For the card that shows the result."""
        return ()

    def close(self) -> None:
        """The table is being left."""

    @property
    def holds_play(self) -> bool:
        """Nothing is to happen by itself. Call `carry_on` when that is no longer so."""
        return False

    @property
    def ends_play(self) -> bool:
        """Play stops here, though the game is not over."""
        return False
