"""The set of puzzles, which tools.puzzles mines and puzzles.txt holds, one to a line."""

from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from typing import NamedTuple

from game.acey_deucey import ACEY_DEUCEY, Table
from game.core.dice import read_roll

FILE = "puzzles.txt"
DIFFICULTIES = ("easy", "medium", "hard")


class Puzzle(NamedTuple):
    """A roll to play under the standard rules. Every field is one word of its line."""

    position: str
    roll: str
    topic: str
    difficulty: str
    best: str  # Actions, with commas between.
    tempting: str
    lead: str  # In points: the rollout's least gap between the best play and a wrong one.
    margin: str  # Half the width of that gap's 95% interval.

    def __str__(self) -> str:
        return " ".join(self)

    @property
    def key(self) -> str:
        return key_of(self.position, self.roll)


@cache
def key_of(position: str, roll: str) -> str:
    """What a solved puzzle or mistake is remembered by, whatever becomes of its set or game."""
    return sha256(f"{position} {roll}".encode()).hexdigest()[:10]


def played_out(position: str, roll: str, play: str) -> tuple[Table, Table]:
    """The tables before and after a play that is written as the set has it."""
    rolled, _ = ACEY_DEUCEY.begin("", position, 2).apply(read_roll(roll))
    table = rolled
    for word in play.split(","):
        for action in ACEY_DEUCEY.read(table, word):
            table, _ = table.apply(action)
    return rolled, table


def topic_of(theme: str) -> str:
    """One of the coach's themes as a single word, for the set and for addresses."""
    return theme.replace(" ", "-")


def read(text: str) -> list[Puzzle]:
    """Anything but a whole set raises a ValueError."""
    lines = [line.split() for line in text.splitlines()]
    if {*map(len, lines)} != {len(Puzzle._fields)}:
        raise ValueError("this is not a set of puzzles")
    return [Puzzle(*words) for words in lines]


def for_practice(
    puzzles: Sequence[Puzzle], daily: int, topic: str, difficulty: str
) -> list[Puzzle]:
    """Those that match, going back from yesterday's, so that the coming days stay unspoilt."""
    order = (*puzzles[daily + 1 :], *puzzles[:daily])[::-1]
    return [one for one in order if topic in ("", one.topic) and difficulty in ("", one.difficulty)]
