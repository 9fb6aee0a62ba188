"""What each game registers, so that nothing else need ask which game it is."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from game.core.game import Event, S
from game.core.session import Session

if TYPE_CHECKING:
    from game.app.address import Address
    from game.app.play.feature import Feature
    from game.app.play.game_in_play import GameInPlay
    from game.app.play.players import Player
    from game.app.screen import Screen, View
    from game.app.study.commentary import Commentary


class RulesSheet(NamedTuple):
    title: str
    rules: Sequence[tuple[str, str]]
    keys: str


class Registration(NamedTuple, Generic[S]):
    usual_seats: Callable[[str], int]  # For a position, or for none.
    start_for: Callable[["Address", int], str]  # The position, if the address skips the opening.
    person: Callable[[], "Player"]
    computer: Callable[[str], "Player"]
    controls: Callable[["GameInPlay[S]"], "Feature[S]"]  # Supplies the scene and the prompt.
    aids: Callable[["GameInPlay[S]"], Sequence["Feature[S]"]]  # Tips, the coach, odds.
    scene: Callable[[Session[S], int], "View"]  # After so many actions, for a replay.
    narrate: Callable[[Session[S], Sequence[Event], int], str]  # From one seat's side.
    variant: Callable[[S], str]  # Names any rules but the usual ones.
    rules_sheet: Callable[[S], RulesSheet]
    commentary: Callable[["Screen", Session[S], str], "Commentary[S]"] | None = None  # A coach's.


def registration(game: str) -> Registration[Any]:
    """Imported when first wanted, so that start-up pays for one game only."""
    module = import_module(f"game.app.{game.replace('-', '_')}.registration")
    found: Registration[Any] = module.REGISTRATION
    return found
