"""Games that the networks play against themselves, and the lessons drawn from them."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from game.acey_deucey.bot.lines import CERTAIN, POINT, Chances, Line, chances_after, shortlist
from game.acey_deucey.generator import position_of, reach
from game.acey_deucey.parts import ROLLS, rolled
from game.acey_deucey.position import START, Position
from game.acey_deucey.rules import Rules
from game.core.thinking import finish
from tools.training.evaluator import Learner, packed, scout_values, slot_values
from tools.training.model import SEER, Floats, Values, Weights, foreseen_luck

CANDIDATES = 5
MARGIN = POINT * 2 // 3  # Plays that the scout puts further behind are not judged.
ANY_RIVAL = 0.4  # How often a further rival is any legal play, rather than a likely one.
# How often a side plays at random, drawn for each game: people reach untidy positions too.
SLOPPINESS = (0, 0, 0, 0, 0, 0, 0.02, 0.02, 0.08, 0.3)
MAX_ROLLS = 600


_ROLL_NUMBERS = [number for number, (_, ways) in enumerate(ROLLS) for _ in range(ways)]


class Lessons(NamedTuple):
    values: Values  # Positions with the mover about to roll.
    targets: Floats  # For the judge: their points and wins.
    rolls: Values  # For the seer: what was rolled...
    luck: Floats  # ...and what it changed.
    pairs: Values  # For the scout: two plays of one roll...
    worths: Floats  # ...and what the judge makes of each.


class Seen(NamedTuple):
    position: Position
    roll: int
    before: Chances
    best: Chances
    rolls_again: bool
    carries: bool  # What came next says something about the best play.


def play(weights: Weights, rules: Rules, seed: str, games: int, trace: float) -> Lessons:
    """Play some games and return their TD(λ) targets, `trace` being λ."""
    random, eye = Random(seed), Learner(weights)
    rivals: list[tuple[Chances, Line]] = []
    turns = [turn for _ in range(games) for turn in _game(eye, rules, random, rivals)]

    values = slot_values(b"".join(packed(turn.position) for turn in turns))
    rolls = np.array([turn.roll for turn in turns], np.int16)
    units = np.array([POINT, CERTAIN], np.float32)
    best = np.array([turn.best for turn in turns], np.float32) / units
    luck = best - np.array([turn.before for turn in turns], np.float32) / units
    surprises = (luck - foreseen_luck(weights[SEER], values, rolls)).tolist()
    for at in range(len(turns) - 2, -1, -1):
        if turns[at].carries:
            share = trace if turns[at].rolls_again else -trace
            surprises[at][0] += share * surprises[at + 1][0]
            surprises[at][1] += share * surprises[at + 1][1]

    boards = (line.result if line.rolls_again else line.result.swapped() for _, line in rivals)
    worths = [seen.worth if line.rolls_again else -seen.worth for seen, line in rivals]
    return Lessons(
        values,
        best - luck + np.array(surprises, np.float32),
        rolls,
        luck,
        scout_values(b"".join(map(packed, boards))).reshape(len(rivals) // 2, -1),
        np.array(worths, np.float32).reshape(-1, 2) / units[0],
    )


def _game(
    eye: Learner, rules: Rules, random: Random, rivals: list[tuple[Chances, Line]]
) -> Iterator[Seen]:
    """One game's turns. Each best play and one rival to it are added to `rivals`."""
    position, before = START, eye.judge(START)
    sloppy = random.choices(SLOPPINESS, k=2)
    for rolls_left in reversed(range(MAX_ROLLS)):
        number = random.choice(_ROLL_NUMBERS)
        roll = ROLLS[number][0]
        lines = finish(shortlist(position, roll, rules, eye, CANDIDATES)).best()
        close = [line for line in lines if line.promise >= lines[0].promise - MARGIN]
        judged = [(chances_after(line, eye), line) for line in close]
        best, line = max(judged, key=lambda entry: entry[0].worth)

        other, rival = random.choice(judged)
        strays = random.random() < sloppy[0]
        if (strays or rival is line) and len(line.route) == 1:
            rival = random.choice(lines)
            if strays or random.random() < ANY_RIVAL:
                key = random.choice(reach(position, rolled(roll).dice, rules).keys)
                rival = line._replace(result=position_of(key, position.opponent, rules))
            other = chances_after(rival, eye)
        if rival.result != line.result and line.result.mover and rival.result.mover:
            rivals += [(best, line), (other, rival)]

        after, line = (other, rival) if strays else (best, line)
        goes_on = bool(line.result.mover and rolls_left)
        yield Seen(position, number, before, best, line.rolls_again, goes_on and not strays)
        if not goes_on:
            return
        position, before = line.result, after
        if not line.rolls_again:
            position, before = position.swapped(), after.reversed()
            sloppy.reverse()


def duel(first: Weights, second: Weights, rules: Rules, pairs: int) -> float:
    """Points a game that `first` wins from `second`, each set of dice played from both seats."""
    eyes, total = (Learner(first), Learner(second)), 0
    for game in range(2 * pairs):
        dice = [Random(f"duel {game // 2} {seat}") for seat in (0, 1)]
        position, seat = START, 0
        while not (outcome := position.outcome):
            eye = eyes[(seat + game) % 2]
            roll = (dice[seat].randint(1, 6), dice[seat].randint(1, 6))
            lines = finish(shortlist(position, roll, rules, eye, CANDIDATES)).best()
            worths = [chances_after(line, eye).worth for line in lines]
            line = lines[worths.index(max(worths))]
            position = line.result if line.rolls_again else line.result.swapped()
            seat ^= not line.rolls_again
        total += outcome.points if (seat + game) % 2 else -outcome.points
    return total / (2 * pairs)
