from hypothesis import given
from hypothesis import strategies as st

from game.learning.progress import Progress, Result

names = st.lists(st.sampled_from("abcd")).map(tuple)
days = st.tuples(st.integers(1, 3), st.integers(1, 3), st.sampled_from(["open", "shown", "solved"]))
progresses = st.builds(Progress, names, names, st.lists(days, max_size=4).map(tuple))


@given(progresses, progresses, progresses)
def test_the_order_and_number_of_merges_do_not_matter(one, two, three):
    both = one.merged(two)
    assert both == two.merged(one) == both.merged(two)
    assert both.merged(three) == one.merged(two.merged(three))
    assert both.solved_days == one.solved_days | two.solved_days


def test_the_result_that_got_further_stands():
    phone = Progress(days=((1, 3, "solved"), (2, 1, "shown"), (3, 1, "open")))
    laptop = Progress(days=((1, 2, "solved"), (2, 4, "open"), (3, 2, "open")))
    both = phone.merged(laptop)
    assert [both.result(day) for day in (1, 2, 3, 4)] == [
        Result(2, "solved"),
        Result(1, "shown"),
        Result(2, "open"),
        Result(0, "open"),
    ]
