"""What every table with a goal has in common: how it is laid, and the panel that states it."""

from typing import Any, Literal, NamedTuple

from game.app.address import Address
from game.app.app import App
from game.app.intents import Button
from game.app.new_game import session_for
from game.app.play.game_in_play import GameInPlay
from game.app.play.table_view import Remark, TableView
from game.app.play.tables import bare_table
from game.core.values import distinct

Tone = Literal["plain", "good", "bad"]


@distinct
class TryAgain(NamedTuple): ...


@distinct
class ShowAnswer(NamedTuple): ...


@distinct
class GoOn(NamedTuple):
    """Unlike a link, it passes through the table, which ignores the second tap of a double one."""

    address: str


class GoalView(NamedTuple):
    heading: str
    lead: str  # The task, and then the verdict.
    before: str = ""  # What must be known first.
    after: tuple[str, ...] = ()
    tone: Tone = "plain"
    chips: tuple[str, ...] = ()
    buttons: tuple[Button, ...] = ()


class AnswersView(NamedTuple):
    answers: tuple[Button, ...]


def goal_table(app: App, address: Address, is_rolled: bool = True) -> GameInPlay[Any]:
    """A table for one turn, to which the caller adds the goal."""
    session = session_for(address._replace(mode="turn"))
    if is_rolled:
        session.roll()
    playing = bare_table(app, session)
    playing.is_one_turn = True
    return playing


def with_goal(view: TableView, goal: GoalView, kind: Literal["lesson", "puzzle"]) -> TableView:
    """Once play has stopped, the panel takes the caption's place as well."""
    if view.is_over:
        return view._replace(panel=goal, layout=f"goal {kind} verdict", prompt="", remark=Remark())
    return view._replace(panel=goal, layout=f"goal {kind} task")
