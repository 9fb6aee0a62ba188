"""Whole turns for one roll: each part's plays, chained, with the likeliest kept."""

from typing import NamedTuple, Protocol

from game.acey_deucey.generator import position_of, reach
from game.acey_deucey.parts import Part, earns_roll, following, rolled
from game.acey_deucey.position import Position
from game.acey_deucey.rules import Rules
from game.core.thinking import Thinking

# Values are whole numbers, so that every machine ranks plays alike.
POINT = 1 << 9
CERTAIN = 1 << 14
WIN_WORTH = 2  # In points, on top of those won: a lost cause is still fought for.
WON = 100 * POINT


class Chances(NamedTuple):
    """A side's expected points, in units of POINT, and chance of winning, out of CERTAIN."""

    points: int
    wins: int

    def reversed(self) -> "Chances":
        return Chances(-self.points, CERTAIN - self.wins)

    @property
    def worth(self) -> int:
        return self.points + (2 * self.wins - CERTAIN) * WIN_WORTH * POINT // (2 * CERTAIN)


class Scout(Protocol):
    def scout(
        self, keys: list[int], opponent: int, rolls_again: bool, rules: Rules, keep: int
    ) -> list[tuple[int, int]]:
        """The `keep` most promising results as (rough worth to the mover, key), best first."""


class Evaluator(Scout, Protocol):
    def judge(self, position: Position) -> Chances:
        """The chances of the mover, who is about to roll."""


class Line(NamedTuple):
    """One way to play a roll: each part with the position after it."""

    promise: int
    result: Position
    rolls_again: bool
    route: tuple[tuple[Part, Position], ...]


class Shortlist:
    """The lines found so far for one roll, and the work that finding them took."""

    def __init__(self, roll: tuple[int, ...], rules: Rules, eye: Scout, keep: int) -> None:
        self.rules, self.eye, self.keep = rules, eye, keep
        self.bonus = earns_roll(roll, rules)
        self.work = 0
        self.found: list[Line] = []

    def play(self, line: Line, part: Part) -> list[tuple[Line, tuple[Part, ...]]]:
        """Extend a line by a part. Returns the lines that go on, likeliest first."""
        rules, opponent = self.rules, line.result.opponent
        keys, played = reach(line.result, part.dice, rules)
        self.work += len(keys)
        complete = played == part.dice
        then = following(part, rules) if complete else ()
        again = complete and self.bonus
        unfinished: list[tuple[Line, tuple[Part, ...]]] = []
        keep = len(keys) if then else self.keep
        for promise, key in self.eye.scout(keys, opponent, again or bool(then), rules, keep):
            result = position_of(key, opponent, rules)
            route = (*line.route, (part, result))
            if not result.mover:
                self.found.append(Line(WON, result, False, route))
            elif then:
                unfinished.append((Line(promise, result, again, route), then))
            else:
                self.found.append(Line(promise, result, again, route))
        return unfinished

    def follow(self, line: Line, part: Part, budget: int = 0) -> Thinking[None]:
        """Finish a line by a part's likeliest play, and by its others while work is in budget."""
        for onward, choices in self.play(line, part):
            for choice in choices:
                yield
                yield from self.follow(onward, choice)
            if self.work >= budget:
                break

    def best(self) -> list[Line]:
        distinct: dict[tuple[Position, bool], Line] = {}
        for line in sorted(self.found, key=lambda line: -line.promise):
            distinct.setdefault((line.result, line.rolls_again), line)
        return list(distinct.values())[: self.keep]


def shortlist(
    position: Position,
    roll: tuple[int, ...],
    rules: Rules,
    eye: Scout,
    keep: int,
    budget: int = 0,
) -> Thinking[Shortlist]:
    lines = Shortlist(roll, rules, eye, keep)
    yield from lines.follow(Line(0, position, False, ()), rolled(roll), budget)
    return lines


def chances_after(line: Line, eye: Evaluator) -> Chances:
    """The mover's chances once a line is played, with no look-ahead."""
    result = line.result
    if not result.mover:
        outcome = result.outcome
        assert outcome
        return Chances(outcome.points * POINT, CERTAIN)
    return eye.judge(result) if line.rolls_again else eye.judge(result.swapped()).reversed()
