"""Export and import: nothing doubled, and one bad game holds up no other."""

import json
from itertools import permutations

import pytest

from game.acey_deucey import Resign
from game.app.library import backup
from game.app.library.keeper import Keeper
from game.app.library.matches import LevelRecord, in_series, standings
from game.core.history_file import game_line
from game.core.record import SeatGrade
from game.core.thinking import finish
from tests.games import new_session
from tests.library.devices import (
    Device,
    against_computer,
    exported,
    imported,
    play_on,
    records,
    run,
)


async def record_against_casual(library):
    return finish(standings(finish(in_series(await library.summaries()))))["casual"]


def resign(keeper, seat):
    keeper.session.play(Resign(seat), seat)
    keeper.save()


async def backup_of(games):
    library = Device().tab()
    kept = [play_on(Keeper.begin(library, new_session("aces", n))) for n in range(games)]
    return await exported(library), sorted(keeper.session.record for keeper in kept)


@run
async def test_exports_from_along_one_game_make_one_game_in_any_order():
    home = Device().tab()
    keeper, files = Keeper.begin(home, against_computer()), []
    for actions in (30, 30, 20_000):
        play_on(keeper, actions)
        files.append(await exported(home))
    for order in permutations(files):
        for library in (Device().tab(), home):
            for text in order:
                await imported(library, text)
            assert await records(library) == [keeper.session.record]


@run
async def test_a_mistyped_roll_that_ended_the_game_stays_taken_back():
    home, away = Device().tab(), Device().tab()
    keeper = Keeper.begin(home, new_session("aces", start="1,5,5"))
    keeper.session.say("1")
    keeper.save()
    mistyped = await exported(home)
    keeper.session.take_back_roll()
    keeper.session.say("3")
    keeper.save()
    for library, text in ((away, await exported(home)), (away, mistyped), (home, mistyped)):
        await imported(library, text)
        assert [record.actions for record in await records(library)] == [("3",)]


@run
async def test_the_longer_copy_wins_and_keeps_the_hints_of_the_shorter():
    home, away = Device().tab(), Device().tab()
    first = play_on(Keeper.begin(home, against_computer()), 30)
    await imported(away, await exported(home))
    second = play_on(Keeper(away, *await away.find(first.key)), 40)
    first.session.mark_hinted()
    first.save()
    assert (await imported(home, await exported(away))).fates == {"updated": 1}
    assert first.catch_up()
    assert first.session.record.actions == second.session.record.actions
    assert "hinted" in (await home.summaries())[0].labels


@run
async def test_copies_that_diverge_are_both_kept_and_the_first_to_finish_counts():
    home, away = Device().tab(), Device().tab()
    first = play_on(Keeper.begin(home, against_computer()), 30)
    await imported(away, await exported(home))
    resign(first, 0)
    resign(Keeper(away, *await away.find(first.key)), 1)
    for library, other in ((home, away), (away, home), (home, away)):
        await imported(library, await exported(other))
        assert len({game.key for game in await library.summaries()}) == 2
        assert await record_against_casual(library) == LevelRecord(0, 1, -15)
    await home.delete(first.key)
    assert [game.outcome.winner for game in await home.summaries()] == [0]


@run
async def test_a_grade_reaches_history_and_the_backup_without_disturbing_the_table():
    home, away = Device().tab(), Device().tab()
    keeper, grade = (
        play_on(Keeper.begin(home, against_computer())),
        SeatGrade(0, 40, (("racing", 2.0),)),
    )
    await home.grade(keeper.key, [grade])
    assert not keeper.catch_up()
    await imported(away, await exported(home))
    assert [game.grades for game in await away.summaries()] == [(grade,)]


@pytest.mark.parametrize(
    "forgery",
    [{"inherited": 1000}, {"secret": ""}, {"script": ["6", "1"]}],
    ids=["inherited", "no secret", "scripted"],
)
@run
async def test_a_win_with_chosen_dice_does_not_count(forgery):
    data = against_computer().record.to_data() | {"actions": "6 1 p2-resigns"}
    data["dice"] |= forgery
    library = Device().tab()
    await imported(library, json.dumps({"format": "aces-and-deuces history", "games": [data]}))
    assert [game.outcome.winner for game in await library.summaries()] == [0]
    assert await record_against_casual(library) == LevelRecord()


def illegal(line):
    data = json.loads(line.rstrip(","))
    del data["checksum"]
    return game_line(data | {"actions": "6"}, True).strip() + ","


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (illegal, "action 1"),
        (lambda line: line.replace("P1", "Me"), "checksum"),
        (lambda line: line[:200], "cut off or damaged"),
        (lambda line: line[:-2], "cut off or damaged"),
        (lambda line: "[" * 5000, "cut off or damaged"),
        (lambda line: "null,", "cut off or damaged"),
        (lambda line: '{"version": 3},', "newer release"),
    ],
    ids=range(7),
)
@run
async def test_the_good_games_are_taken_and_the_bad_one_is_named(spoil, cause):
    lines = (await backup_of(3))[0].split("\n")
    lines[2] = spoil(lines[2])
    report = await imported(Device().tab(), "\n".join(lines))
    assert (report.fates, list(report.refused), report.flaw) == ({"added": 2}, [2], "")
    assert cause in str(report.refused[2])


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: json.dumps(json.loads(text), indent=2, sort_keys=True),
        lambda text: text.replace("\n", ""),
    ],
    ids=range(3),
)
@run
async def test_a_file_reads_the_same_after_an_editor_and_in_pieces_of_any_size(resave, monkeypatch):
    monkeypatch.setattr(backup, "BYTES_AT_ONCE", 701)
    monkeypatch.setattr(backup.history_file, "MAX_CHARACTERS", 3000)
    (text, games), library = await backup_of(9), Device().tab()
    report = await imported(library, resave(text))
    assert (sorted(await records(library)), report.refused, report.flaw) == (games, {}, "")


@run
async def test_a_file_that_is_cut_off_gives_what_it_has_and_says_so():
    report = await imported(Device().tab(), (await backup_of(3))[0][:-300])
    assert (report.fates, list(report.refused)) == ({"added": 2}, [3])
    assert "cut off" in report.flaw


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not a history file"),
        ('{"games": []}', "not a history file"),
        ("Aces & Deuces record 2", "a single game"),
        ("[" * 5000 + '"games": [', "not a history file"),
        ('{"format": "aces-and-deuces history", "version": 3, "games": []}', "newer release"),
        ("{}".encode("utf-16"), "not UTF-8"),
    ],
    ids=range(6),
)
@run
async def test_any_other_file_is_refused_with_the_cause(content, cause):
    with pytest.raises(ValueError, match=cause):
        await imported(Device().tab(), content)


@pytest.mark.parametrize("junk", ["{", "[{}]", "[" * 5000, "7"], ids=range(4))
@pytest.mark.parametrize("spoiled", [["summary"], ["game"], ["game", "summary"]], ids=" ".join)
@run
async def test_a_damaged_row_blocks_nothing_and_a_backup_repairs_it(spoiled, junk):
    (text, games), device = await backup_of(3), Device()
    library = device.tab()
    await imported(library, text)
    for section in spoiled:
        device.database.entries[f"{section}:{games[0].id}"] = junk
    is_lost = "game" in spoiled
    assert len(await library.summaries()) >= 3 - is_lost
    assert sorted(await records(library)) == games[is_lost:]
    assert list((await library.unreadable()).values()) == [junk] * is_lost
    await imported(library, text)
    assert (sorted(await records(library)), len(await library.summaries())) == (games, 3)
