from functools import cache
from random import Random

import pytest

from game.acey_deucey import Position, Rules, best_turn, legal_plays
from game.acey_deucey.bot import weights
from game.acey_deucey.bot.evaluator import shipped
from game.acey_deucey.bot.levels import think
from game.acey_deucey.parts import ROLLS, following, rolled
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


def test_small_bear_offs_are_played_close_to_perfectly():
    """Against expected points worked out exactly, for four checkers against two."""

    @cache
    def before_roll(position):
        return sum(ways * best(position, rolled(roll), roll == (2, 1)) for roll, ways in ROLLS) / 36

    def after(result, again):
        if result.outcome:
            return result.outcome.points
        return before_roll(result) if again else -before_roll(result.swapped())

    def best(position, part, again):
        results = [play.result for play in legal_plays(position, part.dice[:2])]
        return max(
            max(best(result, then, True) for then in following(part, Rules()))
            if part.dice == (2, 1) and not result.outcome
            else after(result, again)
            for result in results
        )

    random, losses = Random(6), []
    for _ in range(60):
        sides = (",".join(str(random.randint(1, 6)) for _ in range(size)) for size in (4, 2))
        position, roll = Position.parse("/".join(sides)), random.choice(ROLLS)[0]
        turn = best_turn(position, roll)
        losses.append(
            best(position, rolled(roll), roll == (2, 1)) - after(turn.result, turn.rolls_again)
        )
    assert max(losses) < 0.1


def test_the_weights_for_any_rules_are_under_300_kb():
    sizes = [(weights.FOLDER / f"{name}.bin").stat().st_size for name in weights.TUNED_FOR]
    assert max(sizes) < 300_000
