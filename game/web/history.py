"""The History dialog: past games, the record against each level, export and import."""

from pyscript import document, window

from game.art.markup import Markup, join, tag
from game.catalogue import GAMES, replay
from game.core.archive import (
    Summary,
    check_archive_size,
    key_of,
    read_archive,
    standings,
    write_archive,
)
from game.core.errors import quoted
from game.core.record import Record
from game.core.session import refusing_at
from game.core.thinking import Thinking
from game.core.words import counted, does
from game.web import commands, dialog, dom, shelf, storage, tables
from game.web.commands import command
from game.web.saves import SLOTS, UNREADABLE, Save

PAGE = 30


@command
async def history(first: str = "0", news: str = "") -> None:
    games, start = await shelf.summaries(), int(first)
    pages = [("Newer", start - PAGE), ("Older", start + PAGE)]
    file = tag("input.unseen", type="file", accept=".json", data_change="import-history")
    dialog.show(
        "History",
        tag("p", news, role="status", id="news"),
        _standings(games),
        tag("h3", counted(len(games), "game")),
        tag("ul.games", map(_row, games[start : start + PAGE])),
        tag(
            "div.row",
            (
                dom.button("", name, do=f"history {at}")
                for name, at in pages
                if 0 <= at < len(games)
            ),
        ),
        (
            tag(
                "p.row",
                "A save that could not be read",
                dom.button("", "Download", do=f"download-kept {key}"),
            )
            for key in storage.keys(UNREADABLE)
        ),
        actions=(
            tag("label.button", "Import", file),
            dom.button("", "Export", do="export-history"),
        ),
    )


def _standings(games: list[Summary]) -> Markup:
    heads = (tag("th", name, scope="col") for name in ("Against", "Won", "Lost", "Points"))
    rows = (
        tag(
            "tr",
            tag("th", level.title(), scope="row"),
            tag("td", won),
            tag("td", lost),
            tag("td", f"{points:+}"),
        )
        for level, (won, lost, points) in standings(games).items()
    )
    return join(
        tag("table", tag("caption", "Your Acey-Deucey record"), tag("tr", heads), rows),
        tag("small", "Seeded, real-dice, practice and hinted games are left out."),
    )


def _row(game: Summary) -> Markup:
    result = "Unfinished"
    if game.winner is not None:
        result = does(game.names[game.winner], "win") + f" {game.points}" * (len(game.names) == 2)
    elif game.loser is not None:
        result = does(game.names[game.loser], "pay")
    day = game.started and window.Date.new(game.started).toLocaleDateString()
    facts = [day, ", ".join(game.names), *game.labels]
    title = f"{GAMES[game.game].title} · {result}"
    return tag(
        "li",
        dom.button(
            ".advice",
            tag("b", title),
            tag("small", " · ".join(filter(None, facts))),
            do=f"open-kept {game.key}",
        ),
        dom.button(
            ".round", dom.icon("close"), do=f"forget {game.key}", aria_label=f"Delete {title}"
        ),
    )


@command
async def open_kept(key: str) -> None:
    """A finished game is replayed. One that was set aside goes back to the table."""
    for record in await shelf.records(key):
        session = replay(record)
        if session.state.outcome or not (record.dice.secret or record.dice.kind == "real"):
            tables.watch(session)
            return
        slot = SLOTS[record.game]
        saved = slot.load()
        await shelf.put(map(shelf.entry, saved.at_stake if saved else []))
        tables.start(Save(session))
        if slot.is_saving:
            await shelf.remove(key)


@command
def forget(key: str) -> None:
    dialog.ask("Delete this game?", "It cannot be brought back.", "Delete", f"forget-now {key}")


@command
async def forget_now(key: str) -> None:
    await shelf.remove(key)
    await history()


@command
def download_kept(key: str) -> None:
    dom.download("unreadable-save.json", storage.read(key) or "")


@command
async def export_history() -> None:
    saves = (slot.load() for slot in SLOTS.values())
    playing = [session.record for save in saves if save for session in save.at_stake]
    dom.download("aces-and-deuces-history.json", write_archive([*await shelf.records(), *playing]))


@command
async def import_history() -> None:
    picker = document.querySelector("#dialog [type=file]")
    for file in list(picker.files):
        picker.value = ""
        with refusing_at(f"{quoted(file.name)} was not imported"):
            check_archive_size(file.size)
            records = read_archive(await file.text())
            known = {game.key for game in await shelf.summaries()}
            new = await commands.in_slices(_check(records, known))
        await shelf.put(new)
        await history(
            news=f"Added {counted(len(new), 'game')}; {len(records) - len(new)} already here."
        )


def _check(records: list[Record], known: set[str]) -> Thinking[list[tuple[Summary, Record]]]:
    """Replay every game that is new. One bad game refuses the file, and nothing is changed."""
    new = {}
    for number, record in enumerate(records, 1):
        if (key := key_of(record)) not in known:
            dialog.fill("news", f"Checking game {number} of {len(records)}…")
            with refusing_at(f"game {number}"):
                new[key] = shelf.entry(replay(record))
        yield
    return list(new.values())
