"""Fits the scout and the judge for contact by self-play."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from math import inf
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.acey_deucey.bot.shapes import CONTACT_JUDGE, CONTACT_SCOUT, Shape
from game.acey_deucey.parts import ROLLS
from game.acey_deucey.position import CHECKERS, START
from game.acey_deucey.rules import Rules
from tools.compiled.boards import Board, board_of
from tools.compiled.networks import Floats, Layers, Pair, Values
from tools.compiled.player import ROLL_CHANCES, Player
from tools.positions import random_contact
from tools.training.learner import Learner, fresh
from tools.training.self_play import Pairs, Turns, play

SET_UP = 0.12  # The share of games that begin from a random position.
BATCH = 4096
ROUND = 8 * BATCH  # Turns played with the same weights.
STEPS = 12  # For each round, so a position is learnt from 1.5 times on average.
REMEMBERED = 10  # Rounds. Older targets would slow the spread of values back through a long game.
REPORT_EVERY = 20
LAST_TRACE = 0.55
WINS_WEIGHT = 0.4
LEVEL_WEIGHT = 0.02  # The scout must rank plays; their level matters far less.
LUCK = np.array([0.04, 1], np.float32)  # A lucky roll, in wins and in points.


class Schedule(NamedTuple):
    rounds: int
    rate: float  # The first step size.
    trace: float  # The first λ.


class Lessons(NamedTuple):
    values: Values
    targets: Floats
    rolls: NDArray[np.int8]
    luck: Floats
    pairs: Values
    worths: Floats


def fit_by_self_play(
    rules: Rules, pair: Pair, races: Pair, schedule: Schedule, seed: int
) -> Iterator[tuple[Pair, str]]:
    """TD(λ). A round is played while the one before is learnt, on two cores just as on one."""
    scout, judge = Learner(CONTACT_SCOUT, pair.scout), Learner(CONTACT_JUDGE, pair.judge)
    pair = Pair(scout.averaged, judge.averaged)
    random, positions = np.random.default_rng(seed), Random(seed)
    # A third network, not shipped, learns how lucky each roll is, to take luck out of the targets.
    shape = Shape(CONTACT_JUDGE.features, (*CONTACT_SCOUT.layers, 64, 2 * len(ROLLS)))
    luck = Learner(shape, fresh(shape, random))
    memory: deque[Lessons] = deque(maxlen=REMEMBERED)
    rounds, rate, first_trace = schedule

    def begin_round() -> Future[tuple[Turns, Pairs]]:
        player = Player.of(rules, pair, races)
        dice = int(random.integers(1 << 31))
        return thread.submit(play, player, starts(positions), ROUND, False, dice)

    with ThreadPoolExecutor(1) as thread:
        playing = begin_round()
        for done in range(rounds):
            (turns, pairs), left = playing.result(), 1 - done / rounds
            playing = begin_round()
            trace = LAST_TRACE + (first_trace - LAST_TRACE) * left**2
            memory.append(_lessons(turns, pairs, luck, trace))
            recent, step = list(memory)[-2 - done // 8 :], rate * (0.01 + left)
            for at in range(STEPS):
                values, targets, rolls, lucky = draw(recent, slice(4), BATCH, random)
                error = teach_judge(judge, values, targets, step)
                if at % 2 == 0:
                    _teach_luck(luck, values, rolls, lucky, step)
                else:
                    miss = teach_scout(
                        scout, draw(recent, slice(4, 6), BATCH // 4, random), step / 2
                    )
            if (done + 1) % REPORT_EVERY == 0 or done + 1 == rounds:
                yield pair, f"{done + 1:,} rounds; error: judge {error:.3f}, scout {miss:.3f}"


def starts(random: Random) -> Board:
    positions = (random_contact(random) if random.random() < SET_UP else START for _ in range(500))
    return np.array([*map(board_of, positions)])


def draw(
    recent: Sequence[tuple[Any, ...]], columns: slice, count: int, random: np.random.Generator
) -> tuple[Any, ...]:
    """Some rows of these columns, evenly from each recent round."""
    parts = []
    for lessons in recent:
        some = random.integers(len(lessons[columns][0]), size=count // len(recent))
        parts.append([column[some] for column in lessons[columns]])
    return tuple(map(np.concatenate, zip(*parts, strict=True)))


def _lessons(turns: Turns, pairs: Pairs, luck: Learner, trace: float) -> Lessons:
    foreseen = luck.forward(turns.values)[-1].reshape(-1, len(ROLLS), 2) * LUCK
    # Less its average over the rolls, foreseen luck can be subtracted without biasing a target.
    usual = ROLL_CHANCES.astype(np.float32) @ foreseen
    centred = foreseen[np.arange(len(foreseen)), turns.rolls] - usual
    change = turns.best - turns.before
    targets = traced(turns, change - centred, trace)
    return Lessons(turns.values, targets, turns.rolls, change, *pairs)


def traced(turns: Turns, surprises: Floats, trace: float) -> Floats:
    """Targets for the judge. Each turn's surprise gains those after it, fading."""
    surprises, shares = surprises.copy(), trace * turns.onward[:, None].astype(np.float32)
    for reach in (1, 2, 4, 8, 16, 32):
        surprises[:-reach] += shares[:-reach] * surprises[reach:]
        shares[:-reach] = shares[:-reach] * shares[reach:]
    return turns.before + surprises


def teach_judge(
    judge: Learner, values: Values, targets: Floats, rate: float, most_error: float = inf
) -> float:
    """By cross-entropy in both outputs. Returns the error in points."""
    outputs = judge.forward(values)
    error = np.tanh(outputs[-1]) - (targets * (2, 1 / CHECKERS) - (1, 0))
    limit = most_error / CHECKERS
    judge.correct(values, outputs, np.clip(error * (WINS_WEIGHT, 1), -limit, limit), rate)
    return float(error[:, 1].std()) * CHECKERS


def _teach_luck(luck: Learner, values: Values, rolls: Values, lucky: Floats, rate: float) -> None:
    outputs = luck.forward(values)
    by_roll, seen = outputs[-1].reshape(len(values), -1, 2), (np.arange(len(rolls)), rolls)
    error = np.zeros_like(by_roll)
    error[seen] = by_roll[seen] - lucky / LUCK
    luck.correct(values, outputs, error.reshape(len(values), -1), rate)


def teach_scout(scout: Learner, lessons: Sequence[Any], rate: float) -> float:
    """Fit the gap that the judge sees between two plays of one roll."""
    pairs, worths = lessons
    values = pairs.reshape(2 * len(pairs), -1)
    outputs: Layers = scout.forward(values)
    signs = np.repeat(np.array([1, -1], np.float32), outputs[0].shape[1] // 2)
    miss = (np.maximum(outputs[0], 0) @ signs).reshape(-1, 2) - worths
    gap = miss - miss[:, ::-1]
    error = (np.clip(gap, -0.4, 0.4) + LEVEL_WEIGHT * miss).reshape(-1, 1)
    scout.correct(values, outputs, error * signs * (outputs[0] > 0), rate)
    return float(np.abs(gap).mean())
