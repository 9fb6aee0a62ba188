import json

import pytest

from game.acey_deucey import Rules
from game.core.transcript import write_transcript
from game.site.command import main
from tests.games import new_session, play_at_random, played
from tools.benchmarks.duels import play_out

SHOT = "20:2,19:2,9:3,8:3,6:5/22:2,20,4:6,3:6"


def printed(capsys, *arguments):
    main([*arguments])
    return capsys.readouterr()


def as_json(capsys, *arguments):
    return json.loads(printed(capsys, *arguments, "--json").out)


def saved(tmp_path, session, name="game.txt"):
    (tmp_path / name).write_text(write_transcript(session), encoding="utf-8")
    return str(tmp_path / name)


def test_hint_as_json_follows_the_rules_given(capsys):
    found = as_json(capsys, "hint", "4,3/6", "6-5", "--rules", "navy")
    assert (found["rules"], [play["play"] for play in found["plays"]]) == ("navy", ["no move"])


def test_hint_at_its_first_depth_agrees_with_review(capsys, tmp_path):
    plays = as_json(capsys, "hint", SHOT, "4-3", "--depth", "0")["plays"]
    session = played(f"4-3 {plays[3]['play']} done", start=SHOT)
    (turn,) = as_json(capsys, "review", saved(tmp_path, session))["games"][0]["turns"]
    assert (turn["cost"], turn["better"]) == (plays[3]["cost"], plays[0])


def test_rollout_compares_the_plays_given_and_shows_progress(capsys):
    arguments = "rollout", "6,5,2/4:2,1", "4-2", "--play", "5/1 2/off", "--play", "6/OFF"
    out, err = printed(capsys, *arguments)
    assert out.startswith("1. 6/2 2/off") or out.startswith("1. 6/4 4/off")
    assert "Gives away" in out.splitlines()[1]
    assert err.splitlines()[-1] == "Rolling out: 100%"
    found = as_json(capsys, *arguments, "--trials", "40")
    best = found["plays"][0]
    assert found["trials"] == 40
    assert best["wins"] == pytest.approx(0.525, abs=0.002 + 2 * best["wins_margin"])


def test_review_marks_plays_and_sums_up_each_player(capsys, tmp_path):
    game = saved(tmp_path, played("4-3 8/4 9/6 done", start=SHOT))
    out = printed(capsys, "review", game).out
    assert out.startswith("  1. P1  Blunder −")
    assert "Better: " in out and "Hitting" in out and "error rate" in out
    assert "It takes four graded games" in printed(capsys, "review", *[game] * 4).out
    whole = saved(tmp_path, play_out(("casual", "casual"), Rules(), 1))
    assert "Steady: " in printed(capsys, "review", *[whole] * 4).out


def test_review_refuses_aces(tmp_path):
    with pytest.raises(SystemExit, match="only Acey-Deucey"):
        main(["review", saved(tmp_path, play_at_random(new_session("aces", seed=1)))])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--play", "9/5"], "leaves part of the roll unplayed"),
        (["--play", "9/5 9/6 done"], "not one play"),
        (["--play", "13/9"], "13/9"),
        (["--rules", "army"], "not a house rule"),
    ],
)
def test_a_bad_rollout_ends_with_its_cause(options, cause):
    with pytest.raises(SystemExit, match=cause):
        main(["rollout", SHOT, "4-3", *options])


def test_a_number_out_of_range_is_refused(capsys):
    with pytest.raises(SystemExit):
        main(["rollout", SHOT, "4-3", "--margin", "nan"])
    assert "is not a number from 0.01 to 15" in capsys.readouterr().err
