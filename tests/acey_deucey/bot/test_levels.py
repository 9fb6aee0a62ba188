from random import Random

import pytest

from game.acey_deucey import Position, Rules, best_turn, legal_plays
from game.acey_deucey.bot.evaluator import shipped
from game.acey_deucey.bot.levels import think
from game.acey_deucey.parts import ROLLS
from game.acey_deucey.position import START, remaining
from game.core.game import Roll, Rolled
from game.core.record import LEVELS
from tests.games import EVERY_RULES, random_position, table_at
from tools.benchmarks.duels import play_out


@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
def test_every_level_plays_whole_legal_turns_under(rules):
    random = Random(str(rules))
    for level in LEVELS:
        for roll in ((2, 1), random.choice(ROLLS)[0]):
            position = random_position(random, rules)
            turn = best_turn(position, roll, level, rules)
            table, _ = table_at(position, rules).apply(Roll(roll))
            for action in turn.actions:
                table, _ = table.apply(action)
            assert table.position == turn.result
            assert table.phase in ("done", "over")
            assert turn.rolls_again == (table.rolls_again and not table.outcome)


def test_a_1_2_comes_with_its_doubles():
    turn = best_turn(START, (1, 2))
    assert (len(turn.moves), turn.rolls_again) == (6, True)
    assert turn.doubles in range(1, 7)


@pytest.mark.parametrize("level", LEVELS)
def test_a_win_is_taken_and_rolls_no_more(level):
    turn = best_turn(Position.parse("6:4,2,1/1"), (1, 2), level)
    assert (turn.doubles, turn.rolls_again, turn.result.outcome.winner) == (6, False, 0)


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_in_a_race_every_checker_that_can_come_off_does(level):
    random = Random(4)
    for _ in range(150):
        mine = ",".join(str(random.randint(1, 6)) for _ in range(random.randint(3, 15)))
        theirs = ",".join(str(random.randint(1, 12)) for _ in range(random.randint(1, 15)))
        position, roll = Position.parse(f"{mine}/{theirs}"), random.choice(ROLLS[2:])[0]
        fewest = min(remaining(play.result.mover) for play in legal_plays(position, roll))
        assert remaining(best_turn(position, roll, level).result.mover) == fewest


def test_the_same_position_gets_the_same_answer_whatever_came_before():
    random = Random(5)
    cases = [(random_position(random), random.choice(ROLLS)[0]) for _ in range(20)]
    forwards = [best_turn(*case) for case in cases]
    assert [best_turn(*case) for case in reversed(cases)] == forwards[::-1]


def test_thinking_comes_in_many_slices():
    assert sum(1 for _ in think(START, (2, 1), "expert", Rules(), shipped(Rules()))) > 20


def test_one_seed_gives_each_seat_the_same_dice_at_every_level():
    def dice(level):
        events = [
            e for step in play_out((level, "casual"), Rules(), 9).history for e in step.events
        ]
        return [
            [e.faces for e in events if isinstance(e, Rolled) and e.seat == s][:25] for s in (0, 1)
        ]

    assert dice("beginner") == dice("casual") == dice("strong")


def test_strong_beats_beginner():
    outcomes = [play_out(("strong", "beginner"), Rules(), seed).state.outcome for seed in range(12)]
    assert sum(outcome.winner == 0 for outcome in outcomes) >= 10


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="“grandmaster” is not a level"):
        best_turn(START, (3, 1), "grandmaster")


@pytest.mark.parametrize("level", ["strong", "expert"])
@pytest.mark.parametrize(
    ("position", "roll", "result"),
    [
        ("9,8,6:4,5:4,3:3/14:15", (3, 2), "6:6,5:4,3:3/14:15"),
        ("5,4,2,1/18:15", (5, 4), "2,1/18:15"),
        ("8,7,6:13/1", (2, 1), "6:11/1"),
    ],
)
def test_a_decided_race_is_still_played_homeward(level, position, roll, result):
    assert str(best_turn(Position.parse(position), roll, level).result) == result
