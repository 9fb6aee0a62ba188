from game.acey_deucey.choices import doubles, forced_move, routes
from tests.games import played


def test_two_routes_are_offered_only_where_they_differ_by_a_hit():
    assert len(routes(played("6-3", start="13,1/wait").state, 13)[4]) == 1
    assert len(routes(played("6-3", start="13,1/wait,18").state, 13)[4]) == 2


def test_the_picker_counts_each_doubles_moves_and_extra_roll():
    table = played("1-2 23/20", start="23,1:14/wait:13,14:2").state
    assert [choice[1:3] for choice in doubles(table)][2:] == [
        (2, False),
        (4, True),
        (4, True),
        (4, True),
    ]


def test_under_complements_the_picker_looks_at_the_complement_too():
    table = played(
        "1-2 wait/22", start="wait:15/6:2,7:2,8:2,9:2,10:2,11:2", rules="complements"
    ).state
    assert next(doubles(table)) == (1, 4, False, False)


def test_a_move_is_forced_only_when_there_is_one_result():
    assert str(forced_move(played("6-5", start="20/wait").state)) == "20/14"
    assert forced_move(played("6-5", start="20,19/wait").state) is None


def test_the_picker_promises_no_roll_after_doubles_that_can_win():
    table = played("1-2 3/off", start="6:2,3/wait").state
    assert [choice.wins for choice in doubles(table)] == [False, False, True, True, True, True]
    assert not any(choice.wins and choice.rolls_again for choice in doubles(table))


def test_the_picker_counts_the_complements_moves_too():
    start = "6:2,5:2,3,2:3/6:3,5:3,4:3"
    table = played("1-2 2/off 3/2", start=start, rules="european").state
    assert [*doubles(table)][4] == (5, 7, False, False)
