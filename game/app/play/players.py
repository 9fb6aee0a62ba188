"""Who sits in a seat: a person here, the computer, or a distant friend."""

from typing import TYPE_CHECKING, Any, Protocol

from game.core.game import Action

if TYPE_CHECKING:
    from game.app.play.game_in_play import GameInPlay


class Player(Protocol):
    @property
    def is_here(self) -> bool:
        """A person who plays this seat on this device."""

    async def unasked(self, playing: "GameInPlay[Any]") -> Action | None:
        """The action, if any, that this seat takes next without a tap."""
