"""Trains the race networks on one side at a time, bearing off alone.

Every target is searched over all 21 rolls, so no luck is in it.
"""

from collections import deque
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

import numpy as np

from game.acey_deucey.bot.shapes import RACE_JUDGE, RACE_SCOUT, RACE_TURNS
from game.acey_deucey.position import CHECKERS, Position
from game.acey_deucey.rules import Rules
from tools.compiled.boards import SIZE, Board, board_of, copy, kernel
from tools.compiled.networks import FEATURES, Floats, Pair, Values, add, describe, foretell
from tools.compiled.player import AGAIN, Player, shortlist
from tools.positions import random_race
from tools.training.fitting import REPORT_EVERY, Schedule, draw, teach_scout
from tools.training.learner import Learner
from tools.training.self_play import Pairs, note, seed_dice

ROUND, STEPS, BATCH = 2048, 32, 512
REMEMBERED = 12
JUDGED, MARGIN = 3, 0.04
STOPS = 0.2  # How often a game is dropped after a turn, so that long races get their share.
# Plays are chosen to make the least of this cost, counted after every turn. It is near points.
UNFINISHED_COST, CHECKER_COST = 0.2, 0.1
MIDDLING_COST = 25  # The scout's zero, since its lanes hold only so much.


class Turns(NamedTuple):
    values: Values
    foretold: Floats  # As `foretell` has it, for each side about to roll...
    searched: Floats  # ...and the average of that after each roll's best play.
    onward: Values  # The turns that pass before the next entry, or -1 if it is another game's.


def fit_solitaire(
    rules: Rules, pair: Pair, schedule: Schedule, seed: int, breadth: int
) -> Iterator[tuple[Pair, str]]:
    scout, judge = Learner(RACE_SCOUT, pair.scout), Learner(RACE_JUDGE, pair.judge)
    pair = Pair(scout.averaged, judge.averaged)
    random, sides = np.random.default_rng(seed), Random(seed)
    memory: deque[tuple[Any, ...]] = deque(maxlen=REMEMBERED)
    seed_dice(seed)
    for done in range(schedule.rounds):
        starts = [board_of(Position(random_race(sides).mover, 0)) for _ in range(ROUND // 4)]
        turns = Turns(
            np.empty((ROUND, 2 * FEATURES), np.int16),
            np.zeros((ROUND, 2, RACE_TURNS + 1), np.float32),
            np.zeros((ROUND, 2, RACE_TURNS + 1), np.float32),
            np.full(ROUND, -1, np.int16),
        )
        pairs = Pairs.new(5 * ROUND)
        player = Player.of(rules, None, pair, breadth)
        boards = np.zeros((3, SIZE), np.int8)
        count = _play(player, np.array(starts), turns, pairs, boards)
        memory.append((turns.values, _targets(turns, schedule.trace), *(p[:count] for p in pairs)))
        recent, rate = list(memory)[-2 - done // 4 :], schedule.rate * (1 - done / schedule.rounds)
        for step in range(STEPS):
            values, targets = draw(recent, slice(2), BATCH, random)
            outputs = judge.forward(values)
            error = np.tanh(outputs[-1]) - (2 * targets - 1)
            judge.correct(values, outputs, error, rate)
            if step % 2:
                miss = teach_scout(scout, draw(recent, slice(2, 4), BATCH // 2, random), rate)
        if (done + 1) % REPORT_EVERY == 0 or done + 1 == schedule.rounds:
            in_turns = error[:, :RACE_TURNS].sum(axis=1).std() / 2
            yield pair, f"{done + 1:,} rounds; error: judge {in_turns:.3f} turns, scout {miss:.3f}"


def _targets(turns: Turns, trace: float) -> Floats:
    """What the search changed at each turn is passed back to those before it, fading."""
    change = turns.searched - turns.foretold
    for at in reversed(np.flatnonzero(turns.onward[:-1] >= 0).tolist()):
        passed = turns.onward[at]
        change[at, :, passed:] += trace * change[at + 1, :, : RACE_TURNS + 1 - passed]
    targets = turns.foretold + change
    shares = targets[:, :, 1:] / turns.foretold[:, :, :1]
    return np.asarray(shares, np.float32).reshape(len(shares), -1)


@kernel
def _cost(player: Player, result: Board, progress: Floats) -> float:
    """Fill `progress` as seen from before the roll, and return what it costs."""
    foretell(result, player.judges[1], player.scratch, progress)
    if not result[AGAIN] or result[0] == CHECKERS:
        for turn in range(RACE_TURNS, 0, -1):
            progress[0, turn], progress[1, turn] = progress[0, turn - 1], progress[1, turn - 1]
    cost = 0.0
    for turn in range(1, RACE_TURNS + 1):
        cost += UNFINISHED_COST * progress[0, turn] + CHECKER_COST * progress[1, turn]
    return cost


@kernel
def _play(player: Player, starts: Board, turns: Turns, pairs: Pairs, boards: Board) -> int:
    board, chosen, spare = boards[0], boards[1], boards[2]
    kept, estimates = player.kept
    progress, games, count = player.scratch.progress, 0, 0
    for at in range(len(turns.values)):
        if not at or turns.onward[at - 1] < 0:
            copy(starts[games % len(starts)], board)
            games += 1
        describe(board, turns.values[at])
        foretell(board, player.judges[1], player.scratch, turns.foretold[at])
        first, second = 1 + int(np.random.random() * 6), 1 + int(np.random.random() * 6)
        for high in range(1, 7):
            for low in range(1, high + 1):
                rolled = high == max(first, second) and low == min(first, second)
                # The scout would seldom see a 1-2 if it waited for one to be rolled.
                taught = rolled or (high == 2 and low == 1)
                shortlist(player, board, high, low, JUDGED, 0.0)
                best, least = 0, _cost(player, kept[0], progress[0])
                likeliest = least
                for rival in range(1, JUDGED):
                    if estimates[rival] < estimates[0] - (5 if taught else MARGIN):
                        break
                    cost = _cost(player, kept[rival], progress[1])
                    if taught:
                        note(kept[0], MIDDLING_COST - likeliest, spare, pairs, count, 0)
                        note(kept[rival], MIDDLING_COST - cost, spare, pairs, count, 1)
                        count += 1
                    if cost < least:
                        best, least = rival, cost
                        copy(progress[1, 0], progress[0, 0])
                        copy(progress[1, 1], progress[0, 1])
                for kind in range(2):
                    ways = 1 if high == low else 2
                    add(turns.searched[at, kind, 1:], progress[0, kind, 1:], ways / 36)
                if rolled:
                    copy(kept[best], chosen)
                    shortlist(player, board, high, low, 1, 2 * np.random.random())
                    cost = _cost(player, kept[0], progress[1])
                    if cost != least and chosen[0] < CHECKERS:
                        note(chosen, MIDDLING_COST - least, spare, pairs, count, 0)
                        note(kept[0], MIDDLING_COST - cost, spare, pairs, count, 1)
                        count += 1
        for kind in range(2):
            turns.searched[at, kind, 0] = turns.foretold[at, kind, 0]
        if chosen[0] < CHECKERS and np.random.random() > STOPS:
            turns.onward[at] = 1 - chosen[AGAIN]
        copy(chosen, board)
        board[AGAIN] = 0
    return count
