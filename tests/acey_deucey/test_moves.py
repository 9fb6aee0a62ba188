import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.acey_deucey import Position, Rules, legal_plays
from game.acey_deucey.parts import ROLLS
from game.acey_deucey.position import BAR, ONE_ON, WAIT, counts, remaining
from game.core.game import Roll
from tests.acey_deucey import brute_force
from tests.games import EVERY_RULES, played, random_position, table_at
from tools import gnubg

CASES = json.loads(Path(__file__).with_name("move_cases.json").read_text())
rolls = st.tuples(st.integers(1, 6), st.integers(1, 6))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["rule"])
def test_case(case):
    plays = legal_plays(Position.parse(case["position"]), case["roll"])
    assert sorted(str(play.result) for play in plays) == sorted(case["results"])
    assert {play.complete for play in plays} == {case["complete"]}


def test_gnubg_agrees_on_21000_position_rolls():
    random, seen = Random(1), Counter()
    for _ in range(1000):
        position = random_position(random, waiting=False)
        for roll, _ in ROLLS:
            plays = legal_plays(position, roll)
            assert {play.result for play in plays} == gnubg.results(position, roll), (
                position,
                roll,
            )
            seen["bar"] += counts(position.mover)[BAR] > 0
            seen["blocked"] += not plays[0].complete
            seen["off"] += remaining(plays[0].result.mover) < remaining(position.mover)
    assert min(seen.values()) > 500


def test_gnubg_agrees_on_entering_waiting_checkers():
    """It is shown k waiting checkers on the bar, and each result that uses every die is ours."""
    random, compared = Random(2), 0
    while compared < 3000:
        position = random_position(random)
        mine, theirs = map(counts, position)
        if not mine[WAIT] or mine[BAR] or theirs[WAIT] or not any(mine[19:WAIT]):
            continue
        for roll, _ in ROLLS:
            expected = set()
            for shown in range(min(mine[WAIT], 4) + 1):
                hidden = (mine[WAIT] - shown) * ONE_ON[WAIT]
                side = position.mover - mine[WAIT] * ONE_ON[WAIT] + shown * ONE_ON[BAR]
                for result in gnubg.results(Position(side, position.opponent), roll):
                    left = counts(result.mover)[BAR] * (ONE_ON[WAIT] - ONE_ON[BAR])
                    expected.add(Position(result.mover + left + hidden, result.opponent))
            expected = {r for r in expected if remaining(r.mover) == remaining(position.mover)}
            furthest = min(_pips(result) for result in expected)
            expected = {result for result in expected if _pips(result) == furthest}
            assert {play.result for play in legal_plays(position, roll)} == expected
            compared += 1


def _pips(position):
    return sum(min(place, 25) * count for place, count in enumerate(counts(position.mover)))


@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
def test_brute_force_agrees_under(rules):
    random = Random(str(rules))
    for _ in range(120):
        position, roll = random_position(random, rules), random.choice(ROLLS)[0]
        plays = legal_plays(position, roll, rules)
        expected, complete = brute_force.results(position, roll, rules)
        assert sorted(play.result for play in plays) == sorted(expected), (position, roll)
        assert plays[0].complete == complete


def _ends(table, seen):
    """Every position that moving one step at a time can stop at."""
    if table.phase != "move" or table.part.kind != "roll":
        yield table.position
    elif (table.position, table.owed) not in seen:
        seen.add((table.position, table.owed))
        for option in table.options():
            yield from _ends(table.apply(option.move)[0], seen)


@given(st.integers(), rolls, st.sampled_from(EVERY_RULES))
def test_moving_step_by_step_reaches_exactly_the_legal_plays(seed, roll, rules):
    position = random_position(Random(seed), rules)
    rolled, _ = table_at(position, rules).apply(Roll(roll))
    assert set(_ends(rolled, set())) == {play.result for play in legal_plays(position, roll, rules)}


def test_a_plays_moves_lead_to_its_result_and_use_its_dice():
    random = Random(3)
    for _ in range(1500):
        rules = random.choice(EVERY_RULES)._replace(complements=False)
        position, roll = random_position(random, rules), random.choice(ROLLS)[0]
        play = random.choice(legal_plays(position, roll, rules))
        table, _ = table_at(position, rules).apply(Roll(roll))
        for move in play.moves:
            table, events = table.apply(move)
            assert events[0].move == move
        assert (table.position, table.owed) == (play.result, ())


def test_both_dice_are_listed_where_one_would_reach_the_same_position():
    plays = legal_plays(Position.parse("2:3,1/wait:15"), (2, 1))
    assert {len(play.moves) for play in plays} == {2}


def test_the_last_checker_takes_both_dice_where_that_makes_a_difference():
    assert [str(play) for play in legal_plays(Position.parse("4/22"), (4, 1))] == ["4/3* 3/off"]
    assert played("4-1 4/off", start="4/22").record.actions == ("4-1", "4/3*", "3/off")
    assert played("4-1 4/off", start="4/9").record.actions == ("4-1", "4/off")


@pytest.mark.parametrize("roll", [(0, 3), (3, 7), (3,), (1, 2, 3), ("1", "2"), (1.0, 2)])
def test_a_bad_roll_is_refused(roll):
    with pytest.raises(ValueError, match="two dice from 1 to 6"):
        legal_plays(Position.parse("wait:15/wait:15"), roll)


def test_a_finished_position_or_one_against_the_rules_is_refused():
    with pytest.raises(ValueError, match="already over"):
        legal_plays(Position.parse("/3"), (1, 2))
    with pytest.raises(ValueError, match="6 checkers on point 3"):
        legal_plays(Position.parse("3:6/3"), (1, 2), Rules(five_a_point=True))
