"""Whole turns for one roll: each part's plays, chained, with the likeliest kept."""

from operator import attrgetter
from typing import NamedTuple

from game.acey_deucey.bot.evaluator import Scout
from game.acey_deucey.bot.results import Results
from game.acey_deucey.generator import reach
from game.acey_deucey.parts import Part, earns_roll, following, rolled
from game.acey_deucey.position import Position, remaining
from game.acey_deucey.rules import Rules
from game.core.thinking import Thinking

WON = 100.0  # Ranks a play that wins above any that does not.
SLICE = 400  # Results scouted between two pauses.
# The scout cannot see which dice come next, and a race often turns on playing them all.
RACE_BREADTH = 4


class Line(NamedTuple):
    """One way to play a roll. `result` is still seen from the mover's side."""

    result: Position
    rolls_again: bool
    route: tuple[tuple[Part, Position], ...] = ()  # Each part, with the position after it.
    estimate: float = 0  # The scout's.

    @property
    def to_roll(self) -> Position:
        """The result, seen from the side that rolls next."""
        return self.result if self.rolls_again else self.result.swapped()


class Shortlist:
    """Finds the `keep` likeliest lines of a roll, and counts the results that it scouts.

    A part that others follow is played in the likeliest way, or in a race the likeliest few, and
    then in further ways until `budget` results have been scouted.
    """

    def __init__(self, rules: Rules, scout: Scout, keep: int, budget: int = 0) -> None:
        self._rules, self._scout, self._keep, self._budget = rules, scout, keep, budget
        self._found: list[Line] = []
        self._extended: set[tuple[Position, Part]] = set()
        self.work = 0

    def of(self, position: Position, roll: tuple[int, ...]) -> Thinking[list[Line]]:
        """Lines with distinct results, likeliest first."""
        yield from self._extend(
            position, Line(position, earns_roll(roll, self._rules)), rolled(roll)
        )
        distinct: dict[tuple[Position, bool], Line] = {}
        for line in sorted(self._found, key=attrgetter("estimate"), reverse=True):
            distinct.setdefault(line[:2], line)
        return list(distinct.values())[: self._keep]

    def _extend(self, start: Position, line: Line, part: Part) -> Thinking[None]:
        rules, opponent = self._rules, line.result.opponent
        keys, played = reach(line.result, part.dice, rules)
        self.work += len(keys)
        complete = played == part.dice
        then = following(part, rules) if complete else ()
        again = complete and line.rolls_again
        estimates: list[float] = []
        for at in range(0, len(keys), SLICE):
            yield
            some = Results(start, keys[at : at + SLICE], opponent, rules)
            estimates += self._scout.scout(some, again or bool(then))
        results = Results(start, keys, opponent, rules)
        if remaining(line.result.mover) <= len(played):  # No scout is trusted to see a win.
            estimates = [e if one.mover else WON for e, one in zip(estimates, results, strict=True)]
        order = sorted(range(len(keys)), key=estimates.__getitem__, reverse=True)
        breadth = RACE_BREADTH if start.is_race else 1
        for tried, at in enumerate(order if then else order[: self._keep], 1):
            result = results[at]
            route = (*line.route, (part, result))
            if not result.mover:
                self._found.append(Line(result, False, route, WON))
            elif not then:
                self._found.append(Line(result, again, route, estimates[at]))
            else:
                for onward in then:
                    if (result, onward) not in self._extended:
                        self._extended.add((result, onward))
                        yield from self._extend(start, Line(result, again, route), onward)
                if tried >= breadth and self.work >= self._budget:
                    break
