"""Each reason is checked against the position, by a reading of the rules of its own."""

from collections import Counter
from random import Random

import pytest

from game.acey_deucey import Name, Resign, refusals
from game.acey_deucey.choices import routes
from game.acey_deucey.parts import ROLLS
from game.acey_deucey.position import BAR, OFF, WAIT, counts
from game.core.errors import IllegalError
from game.core.game import Roll
from tests.games import EVERY_RULES, played, random_position, table_at


def is_true(cause, table, source, target):
    mine, theirs, rules = counts(table.position.mover), counts(table.position.opponent), table.rules
    start, dice = min(source, WAIT), table.owed + table.lost
    stops = {start - sum(order[:n]) for order in (dice, dice[::-1]) for n in range(1, 5)}
    match cause:
        case refusals.NoChecker():
            return not mine[source]
        case refusals.BarFirst(another):
            return mine[BAR] > 1 if another else mine[BAR] and source != BAR
        case refusals.WaitingFirst():
            return rules.enter_all_first and mine[WAIT] > (source == WAIT)
        case refusals.Backwards():
            return target >= start
        case refusals.OutOfReach(distance, shown):
            reached = target in stops or (target == OFF and min(stops) < OFF)
            return distance == start - target and sorted(shown) == sorted(dice) and not reached
        case refusals.Closed(point, on_the_way) | refusals.Full(point, on_the_way):
            full = rules.five_a_point and mine[point] == 5
            taken = theirs[25 - point] > 1 if isinstance(cause, refusals.Closed) else full
            if on_the_way:
                return taken and point in stops and point > target
            return taken and point in (stops if target is None else [target])
        case refusals.NotAllHome():
            return target in (OFF, None) and any(mine[7:])
        case refusals.NeedsExact(point):
            return rules.exact_bear_off and point in {source, *stops} and point < max(dice)
        case refusals.HigherFirst(point):
            return max(dice) > point and any(mine[point + 1 :])
        case refusals.LargerDie(die):
            return table.owed == (die,) and table.lost[0] < die
        case refusals.StrandsDie(die):
            return die in table.owed and len(table.owed) > 1


def refused(table):
    for source in range(27):
        legal = routes(table, source)
        for target in [*range(27), *([] if legal else [None])]:
            if target not in legal:
                yield source, target, table.refusal(source, target).reason


def test_every_refusal_is_true_of_the_position():
    random, seen = Random(1), Counter()
    rare = [played("6-5", start="24,1/12:2").state]
    for number in range(400):
        rules = EVERY_RULES[number % 64]
        start = table_at(random_position(random, rules), rules)
        table = rare.pop() if rare else start.apply(Roll(random.choice(ROLLS)[0]))[0]
        for source, target, reason in refused(table):
            assert reason.causes
            for cause in reason.causes:
                assert is_true(cause, table, source, target), (table, source, target, cause)
                seen[type(cause)] += 1
    assert set(seen) == set(refusals.Cause.__args__) - {refusals.MustHitOnTheWay}


@pytest.mark.parametrize(
    ("start", "rules", "words", "source", "target", "said"),
    [
        ("4:3,1:4/5:3", "navy", "6-5", 4, OFF, "Bearing off from point 4 takes exactly a 4."),
        ("4:3,1:4/5:3", "navy", "6-5", 1, None, "Bearing off from point 1 takes exactly a 1."),
        ("13,1/18:2,15:2", "", "6-3", 13, 4, "Both ways there are closed, at 7 and at 10."),
        ("13,9/wait", "", "6-3", 13, 8, "That is 5 away, and you have 6 and 3 to play."),
        ("bar:2/5", "", "6-3", BAR, 16, "Enter your other hit checker first."),
        (
            "4/22",
            "",
            "4-1",
            4,
            OFF,
            "Play both dice: hit on the way off.",
        ),
        ("13,9/wait", "", "6-3 13/4", 9, 3, "You have played all your dice."),
    ],
)
def test_a_refusal_is_a_whole_sentence(start, rules, words, source, target, said):
    assert str(played(words, start=start, rules=rules).state.refusal(source, target)) == said


def test_actions_of_different_kinds_differ():
    assert Name(1) != Resign(1)
    assert len({Name(1), Resign(1), Name(1)}) == 2


def test_a_seat_cannot_resign_or_move_for_the_other():
    session = played("6-5", start="wait/wait")
    for action, seat in ((Resign(1), None), (Resign(0), 1), (session.state.legal_actions()[0], 1)):
        with pytest.raises(IllegalError, match="another player"):
            session.play(action, seat)
    session.play(Resign(1), 1)
    assert session.state.outcome.winner == 0
