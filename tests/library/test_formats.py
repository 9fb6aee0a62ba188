"""Whatever a release saved still opens, whole. The files are as those releases wrote them."""

import json
from contextlib import suppress
from itertools import permutations
from pathlib import Path

import pytest

from game.app.library import upgrade
from game.app.library.matches import in_series
from game.app.library.stores import StorageError
from game.catalogue import open_record, replay
from game.core.record import Record
from game.core.thinking import finish
from tests.browser.player import KEYS
from tests.library.devices import Device, at_once, imported, records, run
from tests.world import Tab

FORMATS = Path(__file__).parents[1] / "formats"
STORED = json.loads((FORMATS / "1/device/storage.json").read_bytes())
EXPORTS = [path.read_bytes() for path in sorted(FORMATS.glob("1/device/export-*.json"))]


@pytest.mark.parametrize("folder", sorted(FORMATS.iterdir()), ids=lambda folder: folder.name)
@run
async def test_every_released_format_still_opens_whole(folder):
    library = Device().tab()
    report = await imported(library, (folder / "history.json").read_bytes())
    aces, board = map(replay, sorted(await records(library)))
    assert (report.refused, report.flaw) == ({}, "")
    assert (aces.state.outcome.reason, board.state.outcome.reason) == ("last die", "borne off")
    assert board.names == ["Zoë 🎲", "Bosun"]
    for name in ("game.txt", "link.txt"):
        assert open_record((folder / name).read_text("utf-8")).record == board.shared
    saved = json.loads((folder / "save.json").read_bytes())
    session = replay(Record.from_data(saved.get("record", saved)))
    assert session.heading.id == board.heading.id
    assert session.state == board.state_at(len(session.history))


@pytest.mark.parametrize("folder", sorted(FORMATS.iterdir()), ids=lambda folder: folder.name)
def test_a_save_of_every_format_comes_to_the_table(folder):
    text, device = (folder / "save.json").read_text("utf-8"), Device()
    record = json.loads(text).get("record") or json.loads(text)
    key = record.get("id")
    device.local.write(f"recent:{key}" if key else "game:acey-deucey", text)
    tab = Tab("?game=acey-deucey", notes=device.local)
    assert tab.session.names == ["Zoë 🎲", "Bosun"]
    assert tab.session.rolls == replay(Record.from_data(record)).rolls


@run
async def test_a_changed_file_of_format_1_gives_its_good_games_and_a_warning():
    text = (FORMATS / "1/history.json").read_text("utf-8").replace("3 6 3-3", "3 6 4-4")
    report = await imported(Device().tab(), text)
    assert (report.fates, list(report.refused)) == ({"added": 1}, [2])
    assert "checksum" in report.flaw


def as_release_1_left_it():
    device = Device()
    device.local.entries = {k.removeprefix(KEYS): v for k, v in STORED["localStorage"].items()}
    device.database.entries = dict(STORED["indexedDB"]["stores"]["records"])
    return device


async def upgraded(device):
    library = device.tab()
    upgrade.move_saves(library)
    await upgrade.move_history(library, at_once, lambda *_: None)
    return library


async def outline(library):
    """For each series, its players and whether each of its games is over."""
    series = finish(in_series(await library.summaries()))
    assert not any(one.others for one in series)
    return sorted((one.last.names[0], [bool(g.outcome) for g in one.games]) for one in series)


EVERYTHING = [("Ann", [False]), ("Ann", [True]), ("Port", [False]), ("You", [True, False])]


@run
async def test_saves_history_and_every_export_add_up_to_each_game_once():
    library = await upgraded(device := as_release_1_left_it())
    assert await outline(library) == EVERYTHING
    for text in EXPORTS:
        assert set((await imported(library, text)).fates) == {"known"}
    assert await outline(library) == EVERYTHING
    assert not device.local.keys("game:")
    assert min(device.database.entries).startswith("game:")


@run
async def test_exports_of_release_1_invent_no_game_in_any_order():
    for order in list(permutations(EXPORTS))[::5]:
        library = Device().tab()
        for text in order:
            await imported(library, text)
        assert await outline(library) == [("Ann", [True]), ("Port", [False]), ("You", [True])]


@pytest.mark.parametrize("writes", range(10))
@run
async def test_an_upgrade_that_stops_at_any_write_is_finished_by_the_next_visit(writes):
    device = as_release_1_left_it()
    device.writes_left = writes
    with suppress(StorageError):
        await upgraded(device)
    next_visit = Device()
    next_visit.local.entries = dict(device.local.entries)
    next_visit.database.entries = dict(device.database.entries)
    assert await outline(await upgraded(next_visit)) == EVERYTHING


@run
async def test_what_release_1_could_not_read_is_kept():
    device = as_release_1_left_it()
    device.local.entries |= {"game:aces": "{", "unreadable:0": "?"}
    device.database.entries |= {"0" * 24: "[", "feature:key": "not a game"}
    library = await upgraded(device)
    assert sorted((await library.unreadable()).values()) == ["?", "[", "{"]
    assert len(await outline(library)) == 3
    assert device.database.entries["feature:key"] == "not a game"
