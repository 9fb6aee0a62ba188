import pytest

from game.app.address import Address
from game.app.new_game import session_for
from game.core.game import Throw


def session(query):
    return session_for(Address.parse(query))


def test_the_default_seats_are_one_person_against_the_computer():
    assert [seat.level for seat in session("?game=aces").heading.seats] == ["", "casual", "casual"]
    assert [seat.level for seat in session("?game=acey-deucey&level=Expert").heading.seats] == [
        "",
        "expert",
    ]


def test_players_is_a_number_or_names():
    assert len(session("?game=aces&players=12").names) == 12
    seats = session("?game=aces&players=A, Zoë ,computer").heading.seats
    assert [(seat.name, bool(seat.level)) for seat in seats[1:]] == [
        ("Zoë", False),
        ("Bosun", True),
    ]


def test_one_turn_has_no_opening_roll():
    assert session("?game=acey-deucey&mode=turn").state.throw == Throw(0, 2)
    assert session("?game=aces&mode=turn").state.order == (0, 1, 2)


def test_scripted_rolls_come_first_and_are_marked():
    game = session("?game=acey-deucey&roll=1-2,6-5&utm_source=blog")
    assert (game.next_roll.faces, game.heading.labels) == ((1, 2), ["scripted rolls"])


@pytest.mark.parametrize(
    ("query", "option"),
    [
        ("game=chess", "game"),
        ("embed=1", "game"),
        ("game=aces&embed=yes", "embed"),
        ("game=aces&mode=x", "mode"),
        ("game=aces&theme=pink", "theme"),
        ("game=aces&seed=x", "seed"),
        ("game=aces&level=x", "level"),
        ("game=aces&players=2", "players"),
        ("game=aces&rules=navy", "rules"),
        ("game=aces&mode=turn&roll=1-2", "roll"),
        ("game=acey-deucey&roll=1-2,7-1", "roll"),
        ("game=acey-deucey&roll=1-2,3", "roll"),
        ("game=acey-deucey&position=wait:16/1", "position"),
    ],
)
def test_a_bad_option_is_named(query, option):
    with pytest.raises(ValueError, match=f"option “{option}”"):
        session(query)


@pytest.mark.parametrize("joiner", ["&amp;", "&AMP;", "&amp;amp;", "&#38;", "&amp%3B"])
def test_an_address_copied_out_of_html_keeps_its_options(joiner):
    address = Address.parse(joiner.join(("?game=acey-deucey", "rules=navy", "level=strong")))
    assert (address.rules, address.level) == ("navy", "strong")


def test_the_computer_is_named_for_its_level_and_never_for_a_person():
    assert session("?game=acey-deucey&level=expert").names == ["You", "Skipper"]
    assert session("?game=acey-deucey&players=bosun,computer").names == ["bosun", "Cookie"]
