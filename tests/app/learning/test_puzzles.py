from datetime import UTC, datetime, timedelta, timezone

import pytest

from game.app.intents import Edited, Go, PickedFile
from game.app.learning.learner import Learner
from game.app.question import Agree
from game.learning.progress import Result
from game.learning.puzzles import FILE, read
from tests.app.learning.learners import play, spelt_out, take, told
from tests.world import Tab, shipped_file

PUZZLES = read(shipped_file(FILE).decode())
DAY = 24 * 3600


def on_show(tab):
    (puzzle,) = (one for one in PUZZLES if one.position == tab.session.heading.start)
    return puzzle


def solve(tab):
    play(tab, on_show(tab).best)
    assert tab.screen.panel.lead == "Solved!"


def miss(tab):
    play(tab, on_show(tab).tempting)
    assert tab.screen.panel.lead == "There is a better play."


def learner(tab):
    return tab.app.service(Learner)


def todays(tab):
    return Tab("?page=puzzle", beside=tab)


def at(moment):
    tab = Tab("?page=lessons")
    tab.clock.start = moment
    return todays(tab)


def test_the_answer_comes_only_after_an_attempt_and_on_request():
    tab = Tab("?page=puzzle")
    tab.press("Answer")
    assert tab.screen.remark.text.startswith("Have a go first")
    miss(tab)
    assert not tab.screen.scene.advice
    assert "gold" not in told(tab)
    tab.press("Answer")
    assert "not count towards your streak" in tab.markup
    assert learner(tab).progress.result(4) == Result(1, "open")
    tab.send(Agree())
    board, puzzle = tab.screen.scene, on_show(tab)
    assert str(board.table.position) == puzzle.position
    assert board.advice.moves != board.faint.moves
    assert "There is a better play, shown in gold." in told(tab)
    assert learner(tab).progress.result(4) == Result(1, "shown")

    again = todays(tab)
    again.press("Answer")
    assert again.screen.scene.advice == board.advice
    again = todays(tab)
    solve(again)
    assert (learner(again).progress.result(4), learner(again).streak) == (Result(1, "shown"), 0)


def test_tries_outlast_a_reload_and_a_shared_result_gives_nothing_away():
    first = Tab("?page=puzzle")
    solve(first)
    first.wait(DAY)
    miss(todays(first))
    tab = todays(first)
    solve(tab)
    tab.press("Share result")
    words = "Aces & Deuces puzzle 5\n🟥🟩 Solved in 2 tries\n🔥 2-day streak"
    assert tab.device.shared == [(words, "https://example.org/aces/?page=puzzle")]
    tab.device.can_share = False
    tab.press("Share result")
    assert tab.device.clipboard == f"{words}\nhttps://example.org/aces/?page=puzzle"


def test_a_puzzle_begun_before_midnight_counts_for_its_own_day():
    tab = at(datetime(2027, 3, 1, 23, 59, tzinfo=UTC))
    tab.wait(120)
    solve(tab)
    assert (learner(tab).progress.solved_days, learner(tab).streak) == ({60}, 1)
    tab.press("Today’s puzzle")
    assert on_show(tab) == PUZZLES[60]


def test_everyone_has_the_same_puzzle_on_the_same_local_date():
    east, west = (timezone(timedelta(hours=hours)) for hours in (13, -11))
    moment = datetime(2027, 3, 1, 12, tzinfo=UTC)
    assert on_show(at(moment.astimezone(west))) == PUZZLES[59]
    assert on_show(at(moment.astimezone(east))) == PUZZLES[60]
    assert on_show(at(datetime(2027, 3, 1, 0, 1, tzinfo=east))) == PUZZLES[59]


def test_a_clock_set_back_neither_breaks_nor_pads_the_streak():
    tab = Tab("?page=puzzle")
    solve(tab)
    tab.wait(DAY)
    solve(todays(tab))
    tab.clock.start -= timedelta(days=1)
    again = todays(tab)
    assert "Solved at the first try" in told(again)
    miss(again)
    assert (learner(again).streak, learner(again).progress.result(4)) == (2, Result(1, "solved"))
    tab.clock.start += timedelta(days=3)
    assert learner(tab).streak == 0


def test_the_streak_runs_on_past_the_end_of_the_set():
    tab = at(datetime(2027, 1, 1, tzinfo=UTC) + timedelta(days=len(PUZZLES) - 1))
    assert on_show(tab) == PUZZLES[-1]
    solve(tab)
    tab.wait(DAY)
    tab = todays(tab)
    assert on_show(tab) == PUZZLES[0]
    solve(tab)
    assert learner(tab).streak == 2


def test_export_and_import_carry_lessons_and_the_streak_to_another_device():
    phone = Tab("?page=lessons&lesson=points")
    play(phone, "20/15")
    solve(todays(phone))
    history = Tab("?page=history", beside=phone)
    history.send(history.screen.export.intent)
    (content,) = (text.encode() for text in history.device.downloads.values())

    async def piece(start, end):
        return content[start:end]

    laptop = at(phone.clock.start + timedelta(days=1))
    solve(laptop)
    for _ in range(2):
        Tab("?page=history", beside=laptop).send(PickedFile("", "aces.json", len(content), piece))
        assert (learner(laptop).streak, learner(laptop).progress.passed) == (2, ("count",))


def test_a_solved_puzzle_says_why_the_tempting_play_is_worse_and_can_be_studied():
    tab = Tab("?page=puzzle")
    assert not tab.screen.panel.buttons
    solve(tab)
    assert "This was tempting, but worse" in told(tab)
    assert "The better play" in told(tab) or "do more here" in told(tab)
    assert on_show(tab).position in tab.button("Study it").intent.address


def test_the_embedded_puzzle_has_no_streak_and_leads_nowhere_else():
    tab = Tab("?page=puzzle&embed=1")
    solve(tab)
    assert "streak" not in told(tab)
    assert (tab.screen.primary.label, tab.screen.panel.buttons) == ("Try again", ())


@pytest.mark.parametrize("content", [None, b"<html>Log in to the ship's network</html>", b"\xff"])
def test_a_set_that_cannot_be_fetched_is_explained(content):
    assert "could not be fetched" in Tab("?page=puzzle", files={FILE: content}).markup


def test_practice_keeps_to_its_topic_and_difficulty_and_counts_what_is_solved():
    tab = Tab("?page=puzzles")
    tab.send(Edited("difficulty", "hard"))
    entry = next(one for one in tab.screen.topics if one.topic == "hitting")
    tab.send(Go(entry.address))
    seen = []
    for _ in range(3):
        seen.append(on_show(tab))
        solve(tab)
        tab.press("Next puzzle")
    assert {(one.topic, one.difficulty) for one in seen} == {("hitting", "hard")}
    assert len({*seen, on_show(tab)}) == 4
    assert f"3 of {entry.puzzles} solved" in Tab("?page=puzzles&difficulty=hard", beside=tab).markup
    assert learner(tab).streak == 0


@pytest.mark.parametrize(
    ("options", "message"),
    [("topic=forks", "“forks”"), ("difficulty=9", "easy"), ("puzzle=abc", "is not in this")],
)
def test_a_bad_option_is_named(options, message):
    assert message in Tab(f"?page=puzzles&{options}").markup


def test_a_double_tap_on_done_does_not_skip_the_verdict():
    tab = Tab("?page=puzzle")
    for action in spelt_out(tab, on_show(tab).best):
        take(tab, action)
    for _ in range(2):
        tab.send(tab.screen.primary.intent, then_wait=0.15)
    assert tab.screen.panel.lead == "Solved!"
