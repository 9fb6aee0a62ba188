"""What the search asks of whatever values positions, and where the trained one comes from."""

from functools import cache
from typing import NamedTuple, Protocol

from game.acey_deucey.bot import weights
from game.acey_deucey.bot.bear_off import BearOffs, sure_to_finish
from game.acey_deucey.bot.chances import Chances
from game.acey_deucey.bot.judges import ContactJudge, RaceJudge
from game.acey_deucey.bot.network import ScoutNetwork
from game.acey_deucey.bot.results import Results
from game.acey_deucey.bot.shapes import CONTACT_SCOUT, RACE_SCOUT
from game.acey_deucey.position import Position, remaining
from game.acey_deucey.rules import Rules
from game.core.thinking import Thinking, finish

LEAST_CHANCE = 1e-9  # A run of 1-2s can turn any race, so none is shown as certain too soon.


class Scout(Protocol):
    def scout(self, results: Results, rolls_again: bool) -> list[float]:
        """Each result's rough worth to its player, in points from a zero of the scout's own."""


class Evaluator(Scout, Protocol):
    def judge(self, position: Position) -> Chances:
        """The chances of the mover, who is about to roll."""

    def is_exact(self, position: Position) -> bool:
        """Whether the judge gives this position's solved value, so looking ahead adds nothing."""


class Trained(NamedTuple):
    """Hands each position to the table of bear-offs if it is there, or else to a network."""

    contact_scout: ScoutNetwork
    contact_judge: ContactJudge
    race_scout: ScoutNetwork
    race_judge: RaceJudge
    bear_offs: BearOffs
    solved: bool  # The bear-offs were solved under the rules in force.
    sure: frozenset[int]  # The sides that every roll bears off.

    def scout(self, results: Results, rolls_again: bool) -> list[float]:
        if not results.start.is_race:
            return self.contact_scout.scout(results, rolls_again)
        if results.start not in self.bear_offs:
            alone = Results(results.start, results.keys, 0, results.rules)
            return self.race_scout.scout(alone, rolls_again)
        if rolls_again:
            return [self.bear_offs.judge(result).worth for result in results]
        return [-self.bear_offs.judge(result.swapped()).worth for result in results]

    def judge(self, position: Position) -> Chances:
        if not position.is_race:
            return self.contact_judge.judge(position)
        if position.mover in self.sure:
            return Chances(1, remaining(position.opponent))
        racing = self.bear_offs if position in self.bear_offs else self.race_judge
        wins, points = racing.judge(position)
        return Chances(max(LEAST_CHANCE, min(wins, 1 - LEAST_CHANCE)), points)

    def is_exact(self, position: Position) -> bool:
        return self.solved and position in self.bear_offs


def load(packed: bytes, rules: Rules) -> Thinking[Evaluator]:
    """The evaluator in the file that `weights.trained_for` names for these rules."""
    scout, judge, race_scout, race_judge, bear_offs = weights.unpack(packed)
    yield
    contact = ScoutNetwork(CONTACT_SCOUT, *scout), ContactJudge(judge)
    yield
    race = ScoutNetwork(RACE_SCOUT, *race_scout), RaceJudge(race_judge)
    yield
    at_home = rules._replace(free_reentry=False, enter_all_first=False)
    solved = at_home.preset == weights.trained_for(rules)
    return Trained(*contact, *race, BearOffs(bear_offs), solved, sure_to_finish(rules))


@cache
def shipped(rules: Rules) -> Evaluator:
    """As `load`, from the package's own files. The page has none, and fetches one."""
    path = weights.FOLDER / f"{weights.trained_for(rules)}.bin"
    return finish(load(path.read_bytes(), rules))
