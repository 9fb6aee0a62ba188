"""Games that the networks play against themselves, and the lessons drawn from them."""

from random import Random
from typing import NamedTuple

import numpy as np

from game.acey_deucey.bot.lines import CERTAIN, POINT, Line, chances_after, shortlist
from game.acey_deucey.generator import position_of, reach
from game.acey_deucey.parts import rolled
from game.acey_deucey.position import START
from game.acey_deucey.rules import Rules
from game.core.thinking import finish
from tools.training.evaluator import Learner, packed, scout_values, slot_values
from tools.training.model import Floats, Values, Weights

CANDIDATES = 4
# How often a side plays at random, drawn for each game: people reach untidy positions too.
SLOPPINESS = (0, 0, 0, 0, 0, 0, 0.02, 0.02, 0.08, 0.3)
MAX_ROLLS = 600


class Lessons(NamedTuple):
    values: Values  # For the judge: positions with the mover about to roll...
    targets: Floats  # ...and their points and wins.
    pairs: Values  # For the scout: two plays of one roll...
    worths: Floats  # ...and what the judge makes of each.


def play(weights: Weights, rules: Rules, seed: str, games: int, trace: float) -> Lessons:
    """Play some games and return their TD(λ) targets, `trace` being λ."""
    random, eye = Random(seed), Learner(weights)
    boards, targets, pairs, worths = [], [], [], []
    for _ in range(games):
        position, sloppy = START, random.choices(SLOPPINESS, k=2)
        turns = []
        while not position.outcome and len(turns) < MAX_ROLLS:
            roll = (int(random.random() * 6) + 1, int(random.random() * 6) + 1)
            lines = finish(shortlist(position, roll, rules, eye, CANDIDATES)).best()
            judged = [(chances_after(line, eye), line) for line in lines]
            chances, line = max(judged, key=lambda entry: entry[0].worth)

            rival_chances, rival = random.choice(judged)
            strays = random.random() < sloppy[0]
            if (strays or rival is line) and len(line.route) == 1:
                key = random.choice(reach(position, rolled(roll).dice, rules).keys)
                result = position_of(key, position.opponent, rules)
                rival = Line(0, result, line.rolls_again, ())
                rival_chances = chances_after(rival, eye)
            if rival.result != line.result and line.result.mover and rival.result.mover:
                for seen, option in ((chances, line), (rival_chances, rival)):
                    again = option.rolls_again
                    pairs.append(packed(option.result if again else option.result.swapped()))
                    worths.append((seen.worth if again else -seen.worth) / POINT)

            line = rival if strays else line
            turns.append((position, chances, line.rolls_again, strays))
            position = line.result if line.rolls_again else line.result.swapped()
            if not line.rolls_again:
                sloppy.reverse()

        points = wins = carried = 0.0
        for position, chances, again, strays in reversed(turns):
            if not again:
                points, wins = -points, 1 - wins
            share = 0 if strays else carried  # What follows a random play says nothing of the best.
            points = share * points + (1 - share) * chances.points / POINT
            wins = share * wins + (1 - share) * chances.wins / CERTAIN
            boards.append(packed(position))
            targets.append((points, wins))
            carried = trace
    return Lessons(
        slot_values(b"".join(boards)),
        np.array(targets, np.float32),
        scout_values(b"".join(pairs)).reshape(len(pairs) // 2, -1),
        np.array(worths, np.float32).reshape(-1, 2),
    )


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
