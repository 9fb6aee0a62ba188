"""Fits the contact networks further, to targets that are searched over all 21 rolls.

Such a target costs fifteen times as much as one that is played, but has no luck in it.
"""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from random import Random
from typing import Any

import numpy as np

from game.acey_deucey.bot.shapes import CONTACT_JUDGE, CONTACT_SCOUT
from game.acey_deucey.rules import Rules
from tools.compiled.networks import Pair
from tools.compiled.player import Player
from tools.training.fitting import (
    REPORT_EVERY,
    Schedule,
    draw,
    starts,
    teach_judge,
    teach_scout,
    traced,
)
from tools.training.learner import Learner
from tools.training.self_play import Pairs, Turns, play

PLAYERS = 2  # Each has a thread, and plays a share of every round.
SHARE, STEPS, BATCH = 4096, 12, 2048
REMEMBERED = 64  # Shares.
MOST_ERROR = 0.5  # Points. Freak positions would otherwise drown the rest.


def polish(
    rules: Rules, pair: Pair, races: Pair, schedule: Schedule, seed: int
) -> Iterator[tuple[Pair, str]]:
    scout, judge = Learner(CONTACT_SCOUT, pair.scout), Learner(CONTACT_JUDGE, pair.judge)
    pair = Pair(scout.averaged, judge.averaged)
    random, positions = np.random.default_rng(seed), Random(seed)
    memory: deque[tuple[Any, ...]] = deque(maxlen=REMEMBERED)

    def begin_share() -> Future[tuple[Turns, Pairs]]:
        player, dice = Player.of(rules, pair, races), int(random.integers(1 << 31))
        return threads.submit(play, player, starts(positions), SHARE, True, dice)

    with ThreadPoolExecutor(PLAYERS) as threads:
        playing = [begin_share() for _ in range(PLAYERS)]
        for done in range(schedule.rounds):
            played, playing = playing, [begin_share() for _ in range(PLAYERS)]
            for turns, pairs in (share.result() for share in played):
                surprises = turns.best - turns.before
                miss = np.abs(surprises[:, 1]).mean()
                memory.append((turns.values, traced(turns, surprises, schedule.trace), *pairs))
            # While few games are remembered, full steps would learn them by heart.
            rate = schedule.rate * (1 - done / schedule.rounds) * len(memory) / REMEMBERED
            for at in range(STEPS):
                values, targets = draw(memory, slice(2), BATCH, random)
                teach_judge(judge, values, targets, rate, MOST_ERROR)
                if at % 4 == 0:
                    teach_scout(scout, draw(memory, slice(2, 4), BATCH, random), rate)
            if (done + 1) % REPORT_EVERY == 0 or done + 1 == schedule.rounds:
                yield pair, f"{done + 1:,} rounds; the search moves the judge by {miss:.3f}"
