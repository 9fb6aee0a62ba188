"""Who rolls without a tap: the computer always, and a person who has asked for it."""

from game.aces.table import Table, turn_goes_on
from game.app.play.game_in_play import GameInPlay
from game.core.game import Action


class Computer:
    is_here = False

    async def unasked(self, playing: GameInPlay[Table]) -> Action | None:
        return playing.session.next_roll


class Person:
    is_here = True

    def __init__(self) -> None:
        self.skips_opening = False

    async def unasked(self, playing: GameInPlay[Table]) -> Action | None:
        session, table = playing.session, playing.session.state
        if not table.order:
            return session.next_roll if self.skips_opening else None
        goes_on = playing.app.settings.auto_turn and turn_goes_on(session.events)
        return session.next_roll if goes_on else None
