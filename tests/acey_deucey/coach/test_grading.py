from functools import cache
from itertools import chain
from typing import get_args, get_type_hints

import pytest

from game.acey_deucey import Position, Rules, legal_plays
from game.acey_deucey.bot.evaluator import shipped
from game.acey_deucey.coach.advice import advise
from game.acey_deucey.coach.grading import grade
from game.acey_deucey.coach.reasons import Difference, Reason, Theme, difference
from game.acey_deucey.coach.shots import shots
from game.acey_deucey.generator import SIDE, position_of, reach
from game.acey_deucey.parts import ROLLS, earns_roll, following, rolled
from game.acey_deucey.position import HOME, OFF, WAIT, counts, pips, rearmost
from game.core.thinking import finish
from game.text import coach as text
from tests.acey_deucey.coach.samples import RULE_SETS, after, turns
from tests.games import played

SHOT = "20:2,19:2,9:3,8:3,6:5/22:2,20,4:6,3:6"


@cache
def grades(rules):
    return [finish(grade(*turn, shipped(rules))) for turn in turns(rules)]


def graded(start, words, rules=Rules()):
    tables = (played(said, start=start, rules=rules).state for said in (words.split()[0], words))
    return finish(grade(*tables, shipped(rules)))


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_hints_are_distinct_best_first_and_cost_what_the_grade_says(rules):
    for table, _ in turns(rules)[::5]:
        advice = finish(advise(table.position, table.roll, rules, shipped(rules)))
        costs = [
            finish(grade(table, after(table, one.turn.actions), shipped(rules))).cost
            for one in advice
        ]
        assert costs == [one.cost for one in advice] == sorted(costs)
        assert costs[0] == 0
        assert len({one.line[:2] for one in advice}) == len(advice)


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_the_play_made_is_retraced_and_forced_only_if_alone(rules):
    for (before, end), found in zip(turns(rules), grades(rules), strict=True):
        again = after(before, found.made.turn.actions)
        assert (again.position, again.part) == (end.position, end.part)
        if not following(rolled(before.roll), rules):
            assert found.forced == (len(legal_plays(before.position, before.roll, rules)) == 1)
        assert not (found.forced and found.cost)


def can_hit(position, part, rules):
    keys, dice = reach(position, part.dice, rules)
    onward = following(part, rules) if dice == part.dice else ()
    return max(keys) > SIDE or any(
        can_hit(position_of(key, position.opponent, rules), then, rules)
        for then in onward
        for key in keys
    )


@cache
def counted(advice):
    """A play's counts, from its moves where the coach reads them off the position."""
    moves, end = advice.turn.moves, advice.turn.result
    held = counts(end.mover)
    blocking = [held[p] > 1 and 25 - p < rearmost(end.opponent) for p in range(1, 25)]
    return {
        "hits": {move.target for move in moves if move.hit},
        "off": sum(move.target == OFF for move in moves),
        "entered": sum(move.source >= WAIT for move in moves),
        "home": sum(move.target <= HOME < move.source for move in moves),
        "wall": max(n for n in range(9) if "1" * n in "".join(f"{b:d}" for b in blocking)),
        "points": sum(count > 1 for count in held[1:WAIT]),
        "gaps": sum(not count for count in held[1:7]),
        "buried": sum(held[1:4]),
        "blots": sum(count == 1 for count in held[1:WAIT]),
        "stack": max(held[1:WAIT]),
        "shots": shots(end, advice.rules),
        "doubles": advice.turn.doubles,
    }


def is_true(reason, advice):
    start, turn, did = advice.start, advice.turn, counted(advice)
    before, now = counts(start.mover), counts(turn.result.mover)
    return {
        "wins": not turn.result.mover,
        "no move": not turn.moves,
        "hits": set(reason.points) == did["hits"] != set(),
        "bears off": reason.number == did["off"] > 0,
        "wall": reason.number == did["wall"] >= 4,
        "makes points": reason.points and all(before[p] < 2 <= now[p] for p in reason.points),
        "enters": reason.number == did["entered"] > 0,
        "brings home": reason.number == did["home"] > 0,
        "advances": rearmost(start.mover) > HOME
        and reason.number == pips(start.mover) - pips(turn.result.mover) > 0,
        "moves within home": turn.moves and all(OFF < m.target < m.source <= 6 for m in turn.moves),
        "keeps roll": turn.rolls_again,
        "loses roll": earns_roll(advice.roll, advice.rules) and not turn.rolls_again,
        "breaks contact": turn.result.is_race and not start.is_race,
        "shots": reason.number == did["shots"] and not turn.rolls_again,
        "despite shots": reason.number == did["shots"] > 0 and not turn.rolls_again,
    }[reason.kind]


def differs(found, better, made):
    kind, *numbers = found
    one, two = counted(better), counted(made)
    word, _, count = kind.partition(" ")
    if count in one:
        real = [len(x) if isinstance(x, set) else x for x in (one[count], two[count])]
        order = {"fewer": real[0] < real[1], "other": real[0] != real[1]}
        order["lower"] = order["fewer"]
        return numbers == real and order.get(word, real[0] > real[1])
    races = better.turn.result.is_race, made.turn.result.is_race
    ends = counts(better.turn.result.mover), counts(made.turn.result.mover)
    rears = rearmost(better.turn.result.mover), rearmost(made.turn.result.mover)
    return {
        "wins": not better.turn.result.mover and made.turn.result.mover,
        "keeps roll": better.turn.rolls_again and not made.turn.rolls_again,
        "breaks contact": races == (True, False),
        "keeps contact": races == (False, True),
        "holds point": kind == "holds point" and ends[0][found.better] > 1 >= ends[1][found.better],
        "rear forward": rears[0] < rears[1],
        "rear back": rears[0] > rears[1],
        "placing": better.turn.result != made.turn.result,
    }[kind]


def every_grade():
    return [found for rules in RULE_SETS for found in grades(rules)]


def pairs_of_plays():
    """Both orders, so that which kinds are met does not hang on the evaluator's taste."""
    pairs = [(found.better, found.made) for found in every_grade()[::2] if found.cost]
    for start, one, other in [
        ("5,2/6:2", "5-2 5/off 2/off", "5-2 5/3 3/off"),
        ("6:3,5:3,4:3/6:5,5:4", "3-2 6/3 4/2", "3-2 6/4 6/3"),
        ("14:2,6:2/14:2", "4-4 14/10 14/10 6/2 6/2", "4-4 14/10 10/6 6/2 6/2"),
        ("13:2,9:2/14:2", "3-3 13/10 13/10 9/6 9/6", "3-3 9/6 9/6 6/3 6/3"),
        (
            "6:3,5:3,4/wait:15",
            "2-1 6/4 5/4 (1-1) 4/3 4/3 4/3 3/2",
            "2-1 6/4 5/4 (6-6) 6/off 6/off 5/off 5/off",
        ),
        ("13,12/19:2,18:2", "2-1 13/11 12/11 (1-1) 11/10 11/10 10/9 10/9", "2-1 13/11 12/11 (4-4)"),
        ("20,13/8:2", "6-5 20/14 14/9", "6-5 13/7 7/2"),
        ("20,18/wait:2", "3-1 20/17 17/16", "3-1 18/15 15/14"),
    ]:
        pairs.append((graded(start, one).made, graded(start, other).made))
    return pairs + [pair[::-1] for pair in pairs if pair[0].turn.result.mover]


def test_every_kind_of_reason_is_true_of_the_play_and_has_its_sentence():
    seen = set()
    plays = [found.made for found in every_grade()[::2]]
    plays += (graded("4,3/6", "6-5", Rules(exact_bear_off=True)).made,)
    plays += (graded(start, "3-1 6/3 6/5").made for start in ("6:3/6", "12,6:3/6"))
    for advice in {*plays, *chain(*pairs_of_plays())}:
        for reason in advice.reasons:
            assert is_true(reason, advice), (reason, advice.start, advice)
            assert text.reasons_in_words([reason]).endswith(".")
            seen.add(reason.kind)
    assert seen == set(get_args(get_type_hints(Reason)["kind"]))


def test_every_kind_of_difference_is_true_of_the_plays_and_has_its_sentence():
    seen = set()
    for one, other in pairs_of_plays():
        faces = one.turn.doubles or 0, other.turn.doubles or 0
        found = difference(one.start, one.line, other.line, faces, one.rules)
        assert differs(found, one, other), (found, one.start, one, other)
        assert text.difference_in_words(found).endswith(".")
        seen.add(found.kind)
    assert seen == set(get_args(get_type_hints(Difference)["kind"]))
    assert {found.theme for found in every_grade()} == set(get_args(Theme)) == set(text.THEMES)


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_shots_agree_with_playing_every_roll(rules):
    for _, table in turns(rules)[:-1:8]:
        occupied = sum(map(bool, counts(table.position.opponent)))
        if (rules.complements or rules.five_a_point) and occupied > 3:
            continue  # Playing out every 1-2 would take minutes.
        theirs = table.position.swapped()
        hitting = sum(ways for roll, ways in ROLLS if can_hit(theirs, rolled(roll), rules))
        assert shots(table.position, rules) == hitting


def test_shots_are_the_backgammon_counts_plus_the_1_2():
    found = [shots(Position.parse(f"{1 + away}/24"), Rules()) for away in (1, 4, 6, 8, 11)]
    assert found == [11, 15 + 2, 17 + 2, 6 + 2, 2 + 2]


def test_a_missed_hit_is_a_blunder_and_says_so():
    found = graded(SHOT, "4-3 8/4 9/6")
    assert (found.verdict, found.theme, found.forced) == ("blunder", "hitting", False)
    assert text.judgement(found).startswith("A blunder that gives away ")
    assert text.difference_in_words(found.difference).startswith("The better play hits")
    assert "and hit." in text.play_in_words(found.better.turn.actions)


def test_with_all_home_a_move_is_not_towards_home():
    found = graded("6:3,5:3/6:6", "3-1 6/3 6/5")
    assert text.reasons_in_words(found.made.reasons) == "It moves up within home."


def test_the_coach_says_when_its_figures_come_from_other_rules():
    assert text.caveat(Rules()) == ""
    assert "Standard rules" in text.caveat(Rules(five_a_point=True))
