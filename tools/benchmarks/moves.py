"""The move generator against gym-backgammon's, on the same mid-game positions."""

import importlib.util
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from time import process_time
from typing import Any

from game.acey_deucey import Position, Rules, legal_plays
from game.acey_deucey.generator import reach
from game.acey_deucey.parts import rolled
from game.acey_deucey.position import BAR, POINTS, WAIT, counts, facing
from tools.benchmarks.duels import play_out

CASES = 3000
Case = tuple[Position, tuple[int, ...]]


def _mid_game_cases() -> list[Case]:
    """Positions from real games that backgammon knows too: contact, and nothing waiting."""
    cases: list[Case] = []
    random = Random(1)
    while len(cases) < CASES:
        for step in play_out(("casual", "casual"), Rules(), random.getrandbits(32)).history:
            position = step.before.position
            waiting = any(counts(side)[WAIT] for side in position)
            if step.before.phase == "roll" and not waiting and not position.is_race:
                cases.append((position, (random.randint(1, 6), random.randint(1, 6))))
    return cases[:CASES]


def _gym(cases: list[Case]) -> Callable[[], list[int]]:
    package = importlib.util.find_spec("gym_backgammon")
    if not package or not package.origin:
        raise SystemExit("Install it first: .venv/bin/pip install --no-deps gym-backgammon==0.0.1")
    # Its package imports gym, which its rules do not need.
    path = Path(package.origin).parent / "envs" / "backgammon.py"
    spec = importlib.util.spec_from_file_location("backgammon", path)
    assert spec and spec.loader
    gym: Any = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(gym)

    def set_up(position: Position) -> Any:
        game, (mine, theirs) = gym.Backgammon(), map(counts, position)
        game.board = [
            (mine[p], gym.WHITE)
            if mine[p]
            else (n, gym.BLACK)
            if (n := theirs[facing(p)])
            else (0, None)
            for p in POINTS
        ]
        game.bar, game.off = [mine[BAR], theirs[BAR]], [15 - sum(mine), 15 - sum(theirs)]
        game.players_positions = game.get_players_positions()
        return game

    def results(game: Any, roll: tuple[int, ...]) -> int:
        found, before = set(), game.save_state()
        for play in game.get_valid_plays(gym.WHITE, (-roll[0], -roll[1])):
            game.execute_play(gym.WHITE, play)
            found.add((tuple(game.board), tuple(game.bar)))
            game.restore_state(before)
        return len(found) or 1

    games = [(set_up(position), roll) for position, roll in cases]
    return lambda: [results(game, roll) for game, roll in games]


def measure(rounds: int) -> Iterator[tuple[str, str]]:
    cases, rules = _mid_game_cases(), Rules()
    runners: dict[str, Callable[[], list[int]]] = {
        "gym-backgammon": _gym(cases),
        "`legal_plays`": lambda: [len({p.result for p in legal_plays(*case)}) for case in cases],
        "`reach`, the inner loop": lambda: [
            len(set(reach(position, rolled(roll).dice, rules).keys)) for position, roll in cases
        ],
    }
    speeds = dict.fromkeys(runners, 0.0)
    for _ in range(rounds):
        for name, runner in runners.items():
            started = process_time()
            runner()
            speeds[name] = max(speeds[name], len(cases) / (process_time() - started))
    for name, speed in speeds.items():
        yield f"Rolls a second, {name}", f"{speed:,.0f} ({speed / speeds['gym-backgammon']:.1f}x)"
