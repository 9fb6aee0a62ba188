from functools import cache

from game.acey_deucey import Resign, Rules
from game.acey_deucey.coach.progress import Performance
from game.app.intents import Edited, Go, Key
from game.app.library.service import open_library
from game.app.study import all_plays, progress
from game.app.study.replay import GoTo
from game.catalogue import replay
from game.core.link import write_link
from game.core.record import Seat
from game.web.views import render
from tests.games import new_session, play_at_random, played
from tests.world import Tab, buttons_in
from tools.benchmarks.duels import play_out

SHOT = "20:2,19:2,9:3,8:2,6:4/22:2,20,4:6,3:6"


@cache
def record(level="beginner", seed=3):
    seats = Seat("Ann"), Seat("Chief", "strong")
    return play_out((level, "strong"), Rules(), seed).record._replace(seats=seats)


def library_with(*sessions):
    tab = Tab()
    library = tab.app.service(open_library)
    for session in sessions:
        tab.run(library.add(session))
    return tab, library


def replaying(session):
    tab, library = library_with(session)
    tab.send(Go(f"?page=replay&id={session.heading.id}"))
    return tab, library


def linked(session):
    return Tab("#" + write_link(session.shared).rpartition("#")[2])


def labels(tab):
    return {button.label for button in buttons_in(tab.screen)}


def test_a_finished_game_opens_on_its_review_and_keeps_the_grades():
    tab, library = replaying(replay(record()))
    listed = tab.screen.panel
    ann, chief = listed.summary.players
    assert tab.screen.layout == "study-replay-list"
    assert float(ann.error_rate) > float(chief.error_rate) and ann.themes
    assert {row.line.mark.split()[0] for row in listed.rows} >= {"Good", "Blunder", "Forced"}
    assert "Where the points go" in render(listed)
    (summary,) = tab.run(library.summaries())
    assert f"{Performance.of(summary.grades[0], summary.rules).error_rate:.3f}" == ann.error_rate
    tab.send(Edited("listed", "mistakes"))
    assert {(row.name, row.line.tone == "good") for row in tab.screen.panel.rows} == {
        ("Ann", False)
    }


def test_a_mistake_shows_both_plays_and_survives_back_and_reload():
    tab, _ = replaying(replay(record()))
    tab.press("Next mistake", "Next mistake")
    seen, detail = tab.screen, tab.screen.entry.detail
    assert [card.title for card in detail.cards] == ["Played", "Better"] and detail.difference
    assert detail.difference in render(seen.entry)
    tab.send(detail.cards[1].intent)
    assert tab.screen.scene.advice.moves not in ((), seen.scene.faint.moves)
    assert tab.screen.scene.faint is None
    assert Tab(tab.location.current, beside=tab).screen.entry == seen.entry
    tab.press("Play on from here")
    assert tab.session.state == seen.scene.table
    assert "practice" in tab.session.heading.labels
    tab.back()
    assert tab.screen.entry == seen.entry


def test_a_turn_can_be_studied_from_the_side_that_played_it(monkeypatch):
    monkeypatch.setattr(all_plays, "DEEPENED", {0: 1})
    tab, _ = replaying(played("4-3 8/4 9/6 done 6-5 20/14 14/9 done 1-1", start=SHOT))
    tab.press("Previous")
    seen, here = tab.screen, tab.location.current
    tab.press("Study this position")
    assert (tab.screen.prompt, tab.screen.back) == (f"Tutor: {seen.remark.text}", here)
    (own,) = (row for row in tab.screen.panel.findings.rows if row.is_own)
    assert own.is_ticked and own.notation == "20/14 14/9"
    tab.send(own.intent)
    assert (tab.screen.prompt, tab.screen.scene.table) == ("Dark to play 6-5", seen.scene.table)


def test_the_turn_in_hand_gets_no_advice_and_no_way_to_any():
    for words in ("", "6-5", "6-5 20/14", "6-5 20/14 14/9"):
        tab, _ = replaying(played(f"4-3 8/4 9/6 done {words}", start=SHOT))
        while tab.screen.prompt[:7] != "Roll 1 ":
            assert tab.screen.entry.detail is None
            assert not labels(tab) & {"Study this position", "Play on from here"}
            assert "Back to the game" in labels(tab)
            tab.press("Previous")
        assert tab.screen.remark.text.startswith("A blunder")


def test_a_game_with_a_distant_friend_gets_nothing_from_the_coach_until_it_ends():
    tab, _ = replaying(played("4-3 8/4 9/6 done 6-5", start=SHOT))
    session = tab.session
    session.heading = session.heading._replace(dice=session.heading.dice._replace(kind="shared"))
    tab.app.show(type(tab.app.screen)(tab.app, tab.app.address, session, ""))
    tab.send(GoTo(1))
    assert tab.screen.entry.detail is None
    assert [row.line.mark for row in tab.screen.panel.rows] == ["", "In play"]
    assert not labels(tab) & {"Study this position", "Play on from here"}


def test_a_link_to_a_game_of_aces_steps_to_its_result():
    session = play_at_random(new_session("aces", seed=1))
    tab = linked(session)
    tab.send(Key("arrowright"), Key("arrowright"))
    assert tab.screen.prompt == f"Roll 2 of {session.rolls}: P2"
    assert Tab(tab.location.current).screen.scene == tab.screen.scene
    tab.send(GoTo(session.rolls))
    assert "wins" in tab.screen.remark.text
    assert not tab.button("Next").enabled and "Play on from here" not in labels(tab)
    tab.press("Previous", "Play on from here")
    assert tab.session.history[: session.rolls - 1] == session.history[:-1]


def test_progress_grades_finished_games_and_shows_the_trend(monkeypatch):
    monkeypatch.setattr(progress, "GRADED_AT_ONCE", 3)
    games = [record(), record(seed=4), record("strong", 5), record("strong", 6)]
    tab, library = library_with(*map(replay, games), played("4-3", start=SHOT))
    tab.send(Go("?page=progress"))
    assert len(tab.screen.player.rates) == 3
    tab.press("Grade 1 older game")
    assert tab.screen.names == ("Ann",)
    assert tab.screen.player.trend.startswith("Improving")
    assert "Hitting" in tab.markup
    assert sum(bool(game.grades) for game in tab.run(library.summaries())) == 4


def test_a_game_too_short_to_grade_is_listed_and_never_summed_up():
    whole = record(seed=4)
    short = replay(record()._replace(actions=record().actions[:40]))
    short.play(Resign(0), 0)
    tab, library = library_with(short)
    tab.send(Go("?page=progress"))
    assert tab.screen.player.recent[:2] == ("The last game", "Not graded")
    tab.run(library.add(replay(whole)))
    tab.send(Go("?page=history"))
    tab.send(Go("?page=progress"))
    player = tab.screen.player
    assert (player.recent.name, len(player.games)) == ("The last graded game", 2)
    assert player.recent.error_rate == f"{player.rates[0]:.3f}"


def test_progress_with_no_games_says_how_to_get_some():
    assert "No graded games yet" in Tab("?page=progress").markup
