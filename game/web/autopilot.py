"""Plays a seat's dice: for the computer, and for a person who has asked to be spared a race."""

from game.acey_deucey import Done, Table, Turn
from game.acey_deucey.bot.coach import network_for
from game.acey_deucey.bot.levels import think
from game.acey_deucey.recap import last_roll
from game.core.game import Action
from game.core.session import Session
from game.web import commands, networks


class Autopilot:
    def __init__(self, session: Session[Table]) -> None:
        self.session = session
        self._plan: tuple[int, Turn] | None = None

    async def next_action(self, level: str) -> Action | None:
        """Thinking always starts from the roll, so a reload in mid-turn finds the same plan."""
        session = self.session
        if session.state.phase == "done":
            return Done()
        at = last_roll(session)
        if not self._plan or self._plan[0] != at:
            rolled = session.state_at(at)
            await networks.ready_for(rolled.rules)
            thinking = think(
                rolled.position, rolled.roll, level, rolled.rules, network_for(rolled.rules)
            )
            self._plan = at, await commands.in_slices(thinking)
        planned, taken = self._plan[1].actions, [step.action for step in session.history[at:]]
        if list(planned[: len(taken)]) != taken:
            return None  # The turn was begun by someone else, or by an earlier release.
        return planned[len(taken)]
