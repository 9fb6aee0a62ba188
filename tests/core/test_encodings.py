"""A record as a link, as text and as JSON."""

import json
import zlib
from base64 import urlsafe_b64encode
from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.acey_deucey import Resign, Rules
from game.catalogue import GAMES, open_record
from game.core import history_file
from game.core.link import PREFIX, pack, write_link
from game.core.record import Match, Record, Seat, seated_apart
from game.core.transcript import write_transcript
from tests.games import new_session, play_at_random, played
from tools.benchmarks.duels import play_out

FINISHED = play_at_random(new_session(seed=1))
TEXT, LINK = write_transcript(FINISHED), write_link(FINISHED.shared)
names = st.text(min_size=1, max_size=30)


@given(st.sampled_from([*GAMES]), st.integers(0), st.integers(0, 900), names)
def test_link_text_and_json_round_trip(game, seed, length, name):
    session = play_at_random(new_session(game, seed), seed, length)
    seats = seated_apart((Seat(name, "expert", "red", "anchor"), *session.heading.seats[1:]))
    match = Match(25, 2, (3,) * len(seats), "a" * 16)
    session.heading = session.heading._replace(
        seats=seats, match=match, id="b" * 16, started="2027-01-02T03:04:05Z"
    )
    session.mark_hinted()
    assert (
        open_record("https://example.org/a/" + write_link(session.shared)).record == session.shared
    )
    assert open_record(write_transcript(session)).record == session.shared
    assert Record.from_data(json.loads(json.dumps(session.record.to_data()))) == session.record


@pytest.mark.parametrize("words", ["", "6-5 wait/14", "6-5 wait/14 done"])
def test_a_resignation_round_trips_after(words):
    session = played(words, start="wait:15/wait:15")
    session.play(Resign(1), 1)
    assert open_record(write_transcript(session)).record == session.record


def test_a_typical_link_is_under_2000_characters():
    games = (play_out(("casual", "casual"), Rules(), seed) for seed in range(9))
    assert median(len(write_link(game.shared)) for game in games) < 1900


def test_an_unfinished_game_does_not_carry_its_secret():
    session = play_at_random(new_session(seed=1), most=50)
    assert session.heading.dice.secret not in write_transcript(session)
    assert open_record(write_link(session.shared)).next_roll is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT[: len(TEXT) // 2], r"line \d+: the text is cut off"),
        (TEXT.replace("record 2", "record 3"), "newer release"),
        (TEXT.replace("wait/", "bar/", 1), r"line \d+: “bar/.*no checker there"),
        (TEXT.replace("Secret: ", "Secret: 0"), "does not match their fingerprint"),
        (TEXT.rpartition("Result")[0] + "Result: unfinished", "the moves give"),
        (TEXT + " " * 1_000_000, "at most 1,000,000"),
        ("Dear Sir", "no game record"),
        (LINK[:-30], "cut off"),
        (PREFIX + pack(b"[" * 5000), "nested more than 16 levels"),
        ("4HPwATDgc/ABMA", "backgammon position ID"),
        ("Look: XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10", "backgammon position ID"),
        (history_file.OPENING, "use Import"),
        (LINK[:-5] + ("AAAAA" if LINK[-5] != "A" else "BBBBB"), "checksum"),
        (PREFIX + urlsafe_b64encode(zlib.compress(bytes(10**8))).decode(), "at most 1,000,000"),
    ],
    ids=range(14),
)
def test_a_bad_record_is_refused_with_the_place_and_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        open_record(text)


def test_an_illegal_action_in_a_link_is_refused_by_number():
    with pytest.raises(ValueError, match="action 1, “done”: Roll first"):
        open_record(write_link(FINISHED.record._replace(actions=("done",))))
