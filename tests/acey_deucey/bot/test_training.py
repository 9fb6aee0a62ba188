"""The compiled copies agree with the game, and training can be repeated."""

from random import Random

import numpy as np
import pytest

from game.acey_deucey import Rules, legal_plays
from game.acey_deucey.bot import weights
from game.acey_deucey.bot.evaluator import shipped
from game.acey_deucey.bot.search import Search
from game.acey_deucey.parts import ROLLS
from game.core.thinking import finish
from tests.games import EVERY_RULES, random_position
from tools.benchmarks import duels
from tools.compiled.boards import MOST_PLAYS, Steps, board_of, play_out, plays, position_on
from tools.compiled.networks import judge
from tools.compiled.search import CompiledSearch, shipped_player
from tools.positions import random_contact, random_race
from tools.training import fitting, polishing, recipe, solitaire
from tools.training.export import networks_in, store


def test_the_compiled_generator_finds_the_games_plays_under_all_rules():
    random, found = Random(1), np.zeros(MOST_PLAYS, np.int64)
    for rules in EVERY_RULES:
        steps = Steps.of(rules)
        for _ in range(15):
            position, roll = random_position(random, rules), random.choice(ROLLS)[0]
            count, complete = plays(board_of(position), *roll, steps, found)
            boards = [board_of(position) for _ in range(count)]
            for board, play in zip(boards, found, strict=False):
                play_out(board, play, steps.hit_to)
            legal = legal_plays(position, roll, rules)
            assert complete == legal[0].complete
            if legal[0].result.mover:  # What a winning play hits on its way is of no account.
                assert {*map(position_on, boards)} == {play.result for play in legal}


@pytest.mark.parametrize("preset", weights.TUNED_FOR)
def test_the_compiled_networks_give_the_games_answers(preset):
    random, rules = Random(2), Rules.parse(preset)
    player, evaluator = shipped_player(rules), shipped(rules)
    for position in [make(random) for make in (random_contact, random_race) * 100]:
        if not evaluator.is_exact(position):
            compiled = judge(board_of(position), player.judges, player.scratch)
            assert compiled == pytest.approx(evaluator.judge(position), abs=0.03)
    for position in [random_contact(random) for _ in range(8)]:
        searches = (Search(rules, evaluator), CompiledSearch(rules))
        own, compiled = (finish(search.look_ahead(position, 1)) for search in searches)
        assert compiled == pytest.approx(own, abs=0.03)


def test_weights_are_read_back_and_stored_again_with_no_loss():
    packed = (weights.FOLDER / "standard.bin").read_bytes()
    assert store(*networks_in(packed)) == weights.unpack(packed)[:-1]


def test_a_duel_less_luck_tells_two_levels_apart_in_a_few_games():
    pairs = [duels.both_seats(("strong", "beginner"), Rules(), seed) for seed in range(3)]
    assert min(game.points - game.lucky_points for pair in pairs for game in pair) > 0


def test_training_is_seeded_and_resumes_from_its_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(fitting, "ROUND", 200)
    monkeypatch.setattr(solitaire, "ROUND", 40)
    monkeypatch.setattr(polishing, "SHARE", 20)
    for module in (fitting, polishing, solitaire):
        monkeypatch.setattr(module, "STEPS", 2)
        monkeypatch.setattr(module, "BATCH", 32)
    for name, step in recipe.RECIPE.items():
        monkeypatch.setitem(
            recipe.RECIPE, name, step._replace(schedule=fitting.Schedule(1, 0.01, 1))
        )
    straight, resumed = tmp_path / "straight", tmp_path / "resumed"
    straight.mkdir(), resumed.mkdir()
    recipe.trained("first", resumed)
    for name in ("standard", "navy", "european-races"):
        one, other = (recipe.trained(name, folder).judge[0] for folder in (straight, resumed))
        assert np.array_equal(one, other)
        assert not np.array_equal(one, recipe.trained(recipe.RECIPE[name].after, straight).judge[0])
