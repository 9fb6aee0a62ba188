"""Plain sense for races, where plays differ by less than the networks can tell."""

from typing import NamedTuple

from game.acey_deucey.bot.lines import POINT, Line, Scout
from game.acey_deucey.position import HOME, Position, counts, remaining
from game.acey_deucey.rules import Rules

HOMEWARD = POINT // 50  # The cost of each pip still to go outside home.


class Racer(NamedTuple):
    """A Scout that sees only the plays that bear off most."""

    network: Scout

    def scout(
        self, keys: list[int], opponent: int, rolls_again: bool, rules: Rules, keep: int
    ) -> list[tuple[int, int]]:
        fewest = min(map(remaining, keys))
        keys = [key for key in keys if remaining(key) == fewest]
        return self.network.scout(keys, opponent, rolls_again, rules, keep)


def scout_for(position: Position, eye: Scout) -> Scout:
    return Racer(eye) if position.is_race else eye


def most_off(lines: list[Line]) -> list[Line]:
    """Drops doubles that bear off fewer than others do, unless they save the extra roll."""
    return [
        line
        for line in lines
        if not any(
            remaining(rival.result.mover) < remaining(line.result.mover)
            for rival in lines
            if rival.rolls_again >= line.rolls_again
        )
    ]


def dawdling(result: Position) -> int:
    """In a decided race all plays are worth the same, so the one that heads home is best."""
    outside = sum(pips * count for pips, count in enumerate(counts(result.mover)[HOME:]))
    return outside * HOMEWARD if result.is_race else 0
