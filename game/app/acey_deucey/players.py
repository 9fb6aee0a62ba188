"""The computer in a seat, and what the settings let happen unasked for a person."""

from typing import TYPE_CHECKING

from game.acey_deucey import Done, Table
from game.acey_deucey.choices import forced_move
from game.acey_deucey.recap import last_roll
from game.app.acey_deucey.evaluators import Evaluators
from game.app.jobs import in_slices
from game.app.play.game_in_play import GameInPlay
from game.core.game import Action

if TYPE_CHECKING:
    from game.acey_deucey.bot.turns import Turn


class Planner:
    """Thinking always starts from the roll, so a reload in mid-turn finds the same plan."""

    def __init__(self, level: str) -> None:
        self._level = level
        self._plan: tuple[Table, Turn] | None = None

    async def next_action(self, playing: GameInPlay[Table]) -> Action | None:
        """None if the turn was begun some other way."""
        session = playing.session
        at = last_roll(session)
        rolled = session.state_at(at)
        if not self._plan or self._plan[0] != rolled:
            evaluator = await playing.app.service(Evaluators).for_rules(rolled.rules)
            from game.acey_deucey.bot.levels import think

            thinking = think(rolled.position, rolled.roll, self._level, rolled.rules, evaluator)
            self._plan = rolled, await in_slices(thinking)
        planned: list[Action] = [*self._plan[1].actions, Done()]
        taken = [step.action for step in session.history[at:]]
        return planned[len(taken)] if planned[: len(taken)] == taken else None


class Computer:
    is_here = False

    def __init__(self, level: str) -> None:
        self._planner = Planner(level)

    async def unasked(self, playing: GameInPlay[Table]) -> Action | None:
        session = playing.session
        if session.state.throw:
            return session.next_roll
        if session.state.phase == "done":
            return Done()
        if action := await self._planner.next_action(playing):
            return action
        playing.take_back(everything=True)  # An earlier release began the turn another way.
        return None


class Person:
    is_here = True

    def __init__(self, may_finish_races: bool = True) -> None:
        """Finishing a race is Expert's play, which a test or a distant game must not have."""
        self._racer = Planner("expert") if may_finish_races else None

    async def unasked(self, playing: GameInPlay[Table]) -> Action | None:
        session, table, settings = playing.session, playing.session.state, playing.app.settings
        racer = self._racer if settings.auto_race and not playing.is_one_turn else None
        if table.throw:
            is_racing = racer and table.position.is_race
            return session.next_roll if settings.auto_roll or is_racing else None
        if not (racer or settings.auto_forced):
            return None
        at = last_roll(session)
        # It is the position at the roll that counts: breaking contact is the player's decision.
        is_race = session.state_at(at).position.is_race
        if racer and is_race and (action := await racer.next_action(playing)):
            return action
        if not settings.auto_forced:
            return None
        action = Done() if table.phase == "done" else forced_move(table)
        is_final = action and (isinstance(action, Done) or table.apply(action)[0].outcome)
        if is_final and not all(forced_move(step.before) for step in session.history[at:]):
            return None
        return action
