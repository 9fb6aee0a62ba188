"""What is said of a game's dice is true."""

from random import Random

import pytest

from game.catalogue import replay
from game.core import fairness
from game.core.audit import Audit
from game.core.dice import Dice
from game.core.link import write_link
from game.core.transcript import write_transcript
from game.site.command import main
from game.text.dice import findings, verdict
from tests.games import new_session, play_at_random, played

GAME = play_at_random(new_session(seed=1))
ROLLS = GAME.rolls


def with_dice(**changes):
    return replay(GAME.record._replace(dice=GAME.heading.dice._replace(**changes)))


def test_verify_passes_a_file_a_link_or_a_message(tmp_path, capsys):
    (tmp_path / "game.txt").write_text(write_transcript(GAME), "utf-8-sig", newline="\r\n")
    link = "Hi! https://example.org/" + write_link(GAME.shared).replace("=", "%3D")
    for record in (str(tmp_path / "game.txt"), link, write_transcript(GAME)):
        main(["verify", record])
        assert f"all {ROLLS} rolls came from the secret" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("session", "finding"),
    [
        (with_dice(inherited=1000), f"{ROLLS} rolls were taken over"),
        (with_dice(inherited=1), "1 roll was taken over"),
        (with_dice(script=GAME.record.actions[:2]), "2 rolls were chosen"),
        (with_dice(secret=""), f"{ROLLS} rolls cannot be checked"),
        (play_at_random(new_session(seed=1), most=9), "until the game is over"),
        (played("3 5"), "real dice"),
        (new_session(seed=1), "No dice have been rolled"),
    ],
    ids=range(7),
)
def test_verify_fails_unless_every_roll_is_proved(session, finding, capsys):
    with pytest.raises(SystemExit, match="not every roll"):
        main(["verify", write_link(session.shared)])
    said = capsys.readouterr().out
    assert finding in said
    assert "all" not in said.partition("\n")[2].split()


def test_verify_names_a_file_that_is_not_utf_8(tmp_path):
    (tmp_path / "game.txt").write_text(write_transcript(GAME), "utf-16")
    with pytest.raises(SystemExit, match="not UTF-8"):
        main(["verify", str(tmp_path / "game.txt")])


def test_a_game_played_on_from_another_counts_each_part():
    branch = play_at_random(GAME.branch(40))
    audit = Audit.of(branch)
    assert audit.inherited == branch.heading.dice.inherited > 0
    assert (audit.inherited + audit.proved, len(findings(audit))) == (branch.rolls, 2)
    assert Audit.of(play_at_random(replay(GAME.heading._replace(dice=Dice.fresh())))).passes


def test_the_reading_tells_fair_dice_from_loaded_ones():
    fair = [(a, b) for a in range(1, 7) for b in range(1, 7)]
    for rolls, opening in ((fair, "Nothing"), (fair + [(6, 6)] * 20, "Unusual"), (fair[:3], "Too")):
        assert verdict(fairness.reading(fairness.tally(rolls, True))).startswith(opening)


@pytest.mark.parametrize("rolls", [20, 48])
def test_one_game_in_n_happens_one_game_in_n(rolls):
    random, games = Random(rolls), 4000

    def chance():
        thrown = [random.choices(range(1, 7), k=2) for _ in range(rolls)]
        return fairness.reading(fairness.tally(thrown, True)).chance

    chances = [chance() for _ in range(games)]
    claimed = max(one for one in chances if one <= 1 / 20)
    assert sum(one <= claimed for one in chances) / games == pytest.approx(claimed, rel=0.25)
