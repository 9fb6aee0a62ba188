"""What the search asks of whatever values positions, and where the trained one comes from."""

from functools import cache
from typing import Protocol

from game.acey_deucey.bot import weights
from game.acey_deucey.bot.chances import Chances
from game.acey_deucey.bot.network import Network
from game.acey_deucey.bot.results import Results
from game.acey_deucey.position import Position
from game.acey_deucey.rules import Rules
from game.core.thinking import Thinking, finish


class Scout(Protocol):
    def scout(self, results: Results, rolls_again: bool) -> list[float]:
        """Each result's rough worth to the side that played it, in points."""


class Evaluator(Scout, Protocol):
    def judge(self, position: Position) -> Chances:
        """The chances of the mover, who is about to roll."""


def load(packed: bytes, rules: Rules) -> Thinking[Evaluator]:
    """The evaluator in the file that `weights.trained_for` names for these rules."""
    yield
    return Network(packed)


@cache
def shipped(rules: Rules) -> Evaluator:
    """As `load`, from the package's own files. The page has none, and fetches one."""
    path = weights.FOLDER / f"{weights.trained_for(rules)}.bin"
    return finish(load(path.read_bytes(), rules))
