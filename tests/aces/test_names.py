from hypothesis import given
from hypothesis import strategies as st

from game.text.names import ems, shortened

WORDS = st.sampled_from("Ann Anna Annabella WWWWWWWWWWWW You 1 2 10 山田太郎左衛門 R.".split())
NAMES = st.lists(st.lists(WORDS, min_size=1, max_size=3).map(" ".join), min_size=3, max_size=12)


@given(NAMES, st.sampled_from([4, 5.5, 7.5]))
def test_short_names_fit_and_differ(names, width):
    short = shortened(tuple(names), width)
    assert len(set(short)) == len(names)
    assert max(map(ems, short)) <= width
    assert all(name == "You" for name, form in zip(names, short, strict=True) if form == "You")


def test_names_that_fit_are_left_alone():
    assert shortened(("Ann", "Ann Lee", "Ann Featherstonehaugh")) == ("Ann", "Ann Lee", "Ann F")


def test_decoration_goes_before_the_name_does():
    assert shortened(("🎲 Zoë <3", "Mohammed, Jr.", "🎲🎲🎲🎲🎲🎲"), 4) == (
        "Zoë",
        "Moha",
        "🎲🎲🎲",
    )
