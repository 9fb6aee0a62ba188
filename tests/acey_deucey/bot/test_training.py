from random import Random

import numpy as np
import pytest

from game.acey_deucey import Rules
from game.acey_deucey.bot.lines import POINT
from game.acey_deucey.bot.network import Network
from game.acey_deucey.bot.weights import FOLDER, TUNED_FOR, unpack
from game.acey_deucey.generator import reach
from tests.games import random_position
from tools.benchmarks.compiled import Compiled
from tools.training import run
from tools.training.evaluator import Learner
from tools.training.export import export, shipped
from tools.training.model import fresh


def test_exported_weights_give_the_trainers_answers():
    trained = fresh(np.random.default_rng(1))
    learner, network, random = Learner(trained), Network(export(trained)), Random(1)
    for again in (False, True) * 20:
        position = random_position(random)
        assert network.judge(position) == pytest.approx(learner.judge(position), abs=POINT / 12)
        asked = reach(position, (5, 3), Rules()).keys, position.opponent, again, Rules(), 1
        assert network.scout(*asked)[0][0] == pytest.approx(
            learner.scout(*asked)[0][0], abs=POINT / 6
        )


@pytest.mark.parametrize("preset", TUNED_FOR)
def test_shipped_weights_are_taken_up_for_training_with_no_loss(preset):
    packed = (FOLDER / f"{preset}.bin").read_bytes()
    assert unpack(export(shipped(packed))) == unpack(packed)


def test_the_compiled_networks_in_duels_give_exactly_the_shipped_answers():
    packed = (FOLDER / "standard.bin").read_bytes()
    network, compiled, random = Network(packed), Compiled(packed), Random(2)
    for again in (False, True) * 500:
        position = random_position(random)
        assert compiled.judge(position) == network.judge(position)
        asked = reach(position, (5, 3), Rules()).keys, position.opponent, again, Rules(), 9
        assert compiled.scout(*asked) == network.scout(*asked)


def test_a_run_is_seeded_and_can_be_resumed(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "ROUND_GAMES", 4)
    results = []
    for _ in range(2):
        state = run.Checkpoint(fresh(np.random.default_rng(1)), Rules(), 1)
        for games in (4, 8):
            run.train(state, tmp_path, games, 1e-3, 0.7)
            state = run.Checkpoint.load(tmp_path / "latest.pickle")
        results.append(state.weights[1])
    assert state.games == 8
    assert np.array_equal(*results)
    assert not np.array_equal(results[0], fresh(np.random.default_rng(1))[1])
