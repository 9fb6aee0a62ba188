"""What a record says of itself: its id, its players, its marks and its limits."""

import json
from pathlib import Path

import pytest

from game.acey_deucey import Resign
from game.catalogue import replay
from game.core import session as sessions
from game.core.dice import Dice
from game.core.names import check_apart, clean_name
from game.core.outcome import Outcome
from game.core.record import Match, Record, Seat, SeatGrade, new_id
from tests.games import new_session, play_at_random, played

OLD = json.loads((Path(__file__).parents[1] / "formats/1/save.json").read_bytes())


def test_copies_of_a_format_1_game_agree_on_its_id_and_other_games_do_not():
    ids = [
        Record.from_data(OLD | change).id
        for change in ({}, {"actions": "3 6", "marks": []}, {"started": "2027-01-02T15:04:06Z"})
    ]
    assert ids[0] == ids[1] != ids[2]


def test_the_games_of_a_match_share_its_id_and_each_follows_only_once():
    first = new_session(seed=1)
    first.heading = first.heading._replace(id=new_id())
    second = play_at_random(first).rematch()
    third = play_at_random(second).rematch()
    assert first.heading.match_id == second.heading.match_id == third.heading.match_id
    assert first.heading.id != second.heading.id == first.rematch().heading.id


def test_the_fewest_losses_lead_where_the_last_die_pays():
    match = Match(3, 4, (2, 1, 0)).after(Outcome(None, 0, 1, "last die"), 3)
    assert (match.is_won, match.leaders(True), match.leaders(False)) == (True, (2,), (0,))


def test_only_the_roll_in_hand_is_marked_hinted():
    session = played("6-5 wait/14 done 4-3", start="wait:15/wait:15")
    session.mark_hinted()
    assert [session.was_hinted(roll) for roll in (1, 2, 3)] == [False, True, False]
    assert "hinted" in session.heading.labels
    assert replay(Record.from_data(OLD)).was_hinted(1)


def test_grades_are_saved_but_not_shared():
    session = play_at_random(new_session(seed=1))
    session.heading = session.heading._replace(grades=(SeatGrade(0, 31, (("hitting", 1.5),)),))
    assert Record.from_data(json.loads(json.dumps(session.record.to_data()))) == session.record
    assert session.shared.grades == ()


@pytest.mark.parametrize(
    "change", [{"dice": Dice.fresh()._replace(inherited=1000)}, {"start": "1/wait:15"}]
)
def test_chosen_dice_or_a_chosen_start_make_a_practice_game_with_or_without_the_mark(change):
    fair = Record("acey-deucey", (Seat("A"), Seat("B", "expert")), Dice.fresh())
    assert (fair.labels, fair._replace(**change).labels) == ([], ["practice"])


def test_a_full_record_takes_only_an_action_that_ends_the_game(monkeypatch):
    monkeypatch.setattr(sessions, "MAX_ACTIONS", 2)
    session = played("6-5 wait/19", start="wait:15/wait:15")
    with pytest.raises(ValueError, match="at most 2 actions"):
        session.say("wait/20")
    session.play(Resign(0))
    assert replay(session.record).record.actions == ("6-5", "wait/19", "p1-resigns")


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" Ann\t Lee ", "Ann Lee"), ("\u202eAnn\u200b", "Ann"), ("👩\u200d🚀", "👩\u200d🚀")],
)
def test_a_name_keeps_only_what_can_be_seen(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize("typed", ["\u200b", "\u3164", "\u2800 \u200d", "\ufe0f", "\u0301"])
def test_an_invisible_name_is_refused(typed):
    with pytest.raises(ValueError, match="can be seen"):
        clean_name(typed)


def test_twins_are_refused_when_typed_and_numbered_in_a_record():
    names = ["Zoë", "zoe\u0308", "\u200b"]
    with pytest.raises(ValueError, match="two players are called"):
        check_apart(names[:2])
    assert new_session("aces", names=names).names == ["Zoë", "zoe\u0308 2", "Player 3"]
