from random import Random

import pytest

from game.acey_deucey import PRESETS, Position, Rules, chances, legal_plays
from game.acey_deucey.bot import weights
from game.acey_deucey.bot.evaluator import load, shipped
from game.acey_deucey.bot.lines import Line
from game.acey_deucey.bot.search import DEEP, EVERY_PLAY, EXPERT, GLANCE, look_ahead, price, rank
from game.acey_deucey.position import START
from game.core.errors import InvalidError
from game.core.thinking import finish
from tests.games import random_position

RULES = Rules()
MIDDLE = Position.parse("wait:5,22:2,19:2,17,13:2,9,8:2/wait:7,24,21:2,20:2,18:3")


def ranked(position, roll, limits, **options):
    return finish(rank(position, roll, RULES, shipped(RULES), limits, **options))


def test_every_legal_play_can_be_ranked():
    found = ranked(MIDDLE, (4, 4), EVERY_PLAY)
    assert {one.line.result for one in found} == {p.result for p in legal_plays(MIDDLE, (4, 4))}
    assert [one.worth for one in found] == sorted((one.worth for one in found), reverse=True)


def test_a_play_that_is_asked_about_is_searched_as_deeply_as_the_best():
    worst = Line(*ranked(MIDDLE, (6, 5), EVERY_PLAY)[-1].line[:2])
    found = ranked(MIDDLE, (6, 5), EXPERT, including=[worst])
    priced = finish(price(worst, RULES, shipped(RULES), EXPERT.depth))
    assert [one[1:] for one in found if one.line[:2] == worst[:2]] == [priced[1:]]
    assert found[0].depth == EXPERT.depth
    assert found[0].worth > priced.worth


def test_a_deeper_search_reaches_the_end_of_a_short_game():
    # Whatever is played, the last checker is off in two more turns at most unless it is hit.
    position = Position.parse("2,1/bar:15")
    shown = finish(look_ahead(position, RULES, shipped(RULES), DEEP.depth))
    assert shown == pytest.approx((1, 15), abs=0.05)


def test_looking_ahead_stays_near_the_judge():
    ahead = finish(look_ahead(MIDDLE, RULES, shipped(RULES), 1))
    assert ahead.wins == pytest.approx(chances(MIDDLE).wins, abs=0.05)
    assert ahead.points == pytest.approx(chances(MIDDLE).points, abs=1)


def test_a_budget_stops_the_search_after_two_plays():
    limits = EXPERT._replace(budget=0, margin=9)
    assert [one.depth for one in ranked(MIDDLE, (6, 5), limits)][:3] == [1, 1, 0]


@pytest.mark.parametrize("preset", PRESETS)
def test_chances_are_possible_ones(preset):
    random, rules = Random(3), PRESETS[preset]
    for _ in range(300):
        shown = chances(random_position(random, rules), rules)
        assert 0 <= shown.wins <= 1
        assert abs(shown.points) <= 15
    assert chances(START, rules).wins == pytest.approx(0.5, abs=0.03)


def test_a_finished_game_has_no_chances():
    with pytest.raises(ValueError, match="already over"):
        chances(Position.parse("6/"))


def test_a_bear_off_is_exact_only_under_the_rules_that_it_was_solved_for():
    position = Position.parse("6,5/4:2")
    for text, exact in [("navy", True), ("free-reentry", True), ("exact-bear-off", False)]:
        assert shipped(Rules.parse(text)).is_exact(position) == exact
    assert not shipped(RULES).is_exact(Position.parse("7,5/4:2"))
    assert ranked(position, (2, 1), GLANCE)[0].line.result.outcome


@pytest.mark.parametrize(
    ("rules", "preset"),
    [
        ("five-a-point", "standard"),
        ("exact-bear-off", "navy"),
        ("european,five-a-point", "european"),
    ],
)
def test_house_rules_get_the_nearest_weights(rules, preset):
    assert weights.trained_for(Rules.parse(rules)) == preset


@pytest.mark.parametrize("preset", weights.TUNED_FOR)
def test_weights_are_under_400_kb_and_are_refused_if_cut_short(preset):
    packed = (weights.FOLDER / f"{preset}.bin").read_bytes()
    assert len(packed) < 400_000
    for bad in (packed[:-9], b"", b"<!doctype html><title>Log in</title>", weights.pack([])):
        with pytest.raises(InvalidError, match="not this release's computer player"):
            finish(load(bad, RULES))
