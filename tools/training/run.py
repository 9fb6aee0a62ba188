"""A training run: self-play in worker processes, learning in this one, checkpoints on disk."""

import pickle
import time
from collections import deque
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from game.acey_deucey.rules import Rules
from tools.training.model import (
    JUDGE,
    SEER,
    Weights,
    adam,
    judge_gradients,
    scout_gradient,
    seer_gradients,
)
from tools.training.self_play import Lessons, play

ROUND_GAMES = 200
REMEMBERED_ROUNDS = 30
REPLAYS = 2  # How often each position is learnt from, on average.
BATCH = 512
WORKERS = 2
SAVE_EVERY = 10_000
KEEP_EVERY = 50_000


@dataclass
class Checkpoint:
    weights: Weights
    rules: Rules
    seed: int
    games: int = 0
    moments: Weights = field(default_factory=list)

    def __post_init__(self) -> None:
        self.moments = self.moments or [
            np.stack([0 * matrix, 0 * matrix + 1e-4, matrix]) for matrix in self.weights
        ]

    @property
    def averaged(self) -> Weights:
        return [moments[2] for moments in self.moments]

    @staticmethod
    def load(path: Path) -> "Checkpoint":
        checkpoint: Checkpoint = pickle.loads(path.read_bytes())
        return checkpoint

    def save(self, path: Path) -> None:
        draft = path.with_suffix(".draft")
        draft.write_bytes(pickle.dumps(self))
        draft.replace(path)


def train(
    state: Checkpoint, folder: Path, games: int, peak_rate: float, first_trace: float
) -> None:
    """Train until `games` have been played in all. The step size and λ fall on the way."""
    random = np.random.default_rng([state.seed, state.games])
    memory: deque[Lessons] = deque(maxlen=REMEMBERED_ROUNDS)
    playing: deque[Future[Lessons]] = deque()
    started, first_game = time.monotonic(), state.games
    with ProcessPoolExecutor(WORKERS) as pool:
        while state.games < games:
            left = 1 - state.games / games
            trace = 0.35 + (first_trace - 0.35) * left**3
            while len(playing) <= WORKERS:
                seed = f"{state.seed} {state.games + len(playing) * ROUND_GAMES}"
                weights = [matrix.copy() for matrix in state.averaged]
                playing.append(pool.submit(play, weights, state.rules, seed, ROUND_GAMES, trace))
            memory.append(playing.popleft().result())
            state.games += ROUND_GAMES
            # Early lessons go stale fast, so the memory starts short.
            recent = list(memory)[-2 - state.games // (8 * ROUND_GAMES) :]
            errors = _learn(state, recent, peak_rate * (0.02 + 0.98 * left**1.5), random)

            if state.games % SAVE_EVERY == 0 or state.games >= games:
                state.save(folder / "latest.pickle")
                speed = (state.games - first_game) / (time.monotonic() - started)
                print(
                    f"{state.games:>9,} of {games:,} games, {speed:.0f} a second; "
                    f"error in points: judge {errors[0]:.3f}, scout {errors[1]:.3f}",
                    flush=True,
                )
            if state.games % KEEP_EVERY == 0 or state.games == SAVE_EVERY:
                state.save(folder / f"{state.games:09}.pickle")
        pool.shutdown(cancel_futures=True)


def _learn(
    state: Checkpoint, recent: list[Lessons], rate: float, random: np.random.Generator
) -> list[float]:
    values, targets, rolls, luck, pairs, worths = map(np.concatenate, zip(*recent, strict=True))
    weights, errors = state.weights, []
    for _ in range(REPLAYS * len(recent[-1].values) // BATCH):
        some = random.integers(len(values), size=BATCH)
        judge, judge_error = judge_gradients(weights[JUDGE], values[some], targets[some])
        some = some[: BATCH // 2]
        seer = seer_gradients(weights[SEER], values[some], rolls[some], luck[some])
        some = random.integers(len(pairs), size=BATCH // 2)
        scout, scout_error = scout_gradient(weights[0], pairs[some], worths[some])
        for layer in zip(weights, [scout, *judge, *seer], state.moments, strict=True):
            adam(*layer, rate)
        errors.append((judge_error, scout_error))
    return list(np.mean(errors, axis=0))
