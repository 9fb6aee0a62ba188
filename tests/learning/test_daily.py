from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from game.learning.daily import day_number, index_for, longest_streak, streak


def day_at(moment, hours_east):
    return day_number(moment.astimezone(timezone(timedelta(hours=hours_east))).date())


@pytest.mark.parametrize("hours_east", [-12, -5, 0, 5.75, 14])
def test_the_puzzle_changes_at_local_midnight(hours_east):
    midnight = datetime(2027, 3, 2, tzinfo=timezone(timedelta(hours=hours_east)))
    assert day_at(midnight - timedelta(seconds=1), hours_east) == 60
    assert day_at(midnight, hours_east) == 61
    assert day_at(midnight + timedelta(hours=23, minutes=59), hours_east) == 61


def test_one_moment_is_different_days_in_different_zones():
    moment = datetime(2027, 3, 2, 11, tzinfo=UTC)
    assert [day_at(moment, hours) for hours in (-12, 0, 14)] == [60, 61, 62]


def test_a_leap_day_has_a_puzzle_of_its_own():
    assert day_number(date(2028, 3, 1)) - day_number(date(2028, 2, 28)) == 2


def test_every_puzzle_has_its_day_before_the_set_begins_again():
    assert [index_for(day, 5) for day in range(1, 8)] == [0, 1, 2, 3, 4, 0, 1]


def test_a_clock_from_before_the_first_day_still_has_a_puzzle():
    assert index_for(day_number(date(1970, 1, 1)), 750) in range(750)


@pytest.mark.parametrize(
    ("solved", "today", "length"),
    [
        (set(), 5, 0),
        ({5}, 5, 1),
        ({3, 4}, 5, 2),  # Today is still to be played.
        ({2, 3}, 5, 0),
        ({1, 2, 4, 5}, 5, 2),
        ({4, 5, 6}, 5, 3),  # The clock went back a day.
        ({6, 7}, 5, 2),
        ({4, 5, 900}, 5, 2),  # It was once far ahead.
    ],
)
def test_streak(solved, today, length):
    assert streak(solved, today) == length


def test_longest_streak():
    assert longest_streak({1, 2, 3, 7, 8}) == 3
    assert longest_streak(set()) == 0
