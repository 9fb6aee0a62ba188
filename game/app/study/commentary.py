"""What a replay shows and says of each roll. A game with decisions registers a coached one."""

from collections.abc import Collection
from typing import Generic, NamedTuple

from game.app.games import registration
from game.app.intents import Button, Intent
from game.app.screen import Screen, View
from game.core.game import Roll, S
from game.core.session import Session


class Line(NamedTuple):
    """One roll in the list."""

    play: str
    mark: str = ""
    tone: str = ""


class Comment(NamedTuple):
    scene: View
    remark: str = ""
    detail: View | None = None
    buttons: tuple[Button, ...] = ()


class Commentary(Generic[S]):
    """A roll is named by `at`, the number of actions up to and including it."""

    is_coached = False

    def __init__(self, screen: Screen, session: Session[S], key: str) -> None:
        """`key` is the library's for the game, or empty if it came in a link."""
        self.screen, self.session, self.key = screen, session, key
        self._registered = registration(session.game.name)
        self._lines: dict[int, Line] = {}

    def rolls(self) -> list[int]:
        steps = enumerate(self.session.history, 1)
        return [at for at, step in steps if isinstance(step.action, Roll)]

    def mistakes(self) -> Collection[int]:
        """The rolls that people played badly."""
        return ()

    def line(self, at: int) -> Line:
        if at not in self._lines:
            self._lines[at] = self._make_line(at)
        return self._lines[at]

    def _make_line(self, at: int) -> Line:
        return Line(self._registered.narrate(self.session, self.session.events_at(at), 0))

    def comment(self, at: int, may_go_on: bool) -> Comment:
        """`at` may also be the start or the end. Without `may_go_on`, nothing may lead off."""
        return Comment(self._registered.scene(self.session, at), self.line(at).play)

    def summary(self, at: int) -> View | None:
        return None

    def handle(self, intent: Intent) -> None:
        """Also given each move to another roll."""
