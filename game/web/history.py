"""The History dialog: past games, and the record against each level."""

from pyscript import window

from game.art.markup import Markup, join, tag
from game.catalogue import GAMES, replay
from game.core.archive import (
    Summary,
    standings,
)
from game.core.words import counted, does
from game.web import dialog, dom, shelf, storage, tables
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
            tag("td", f"{points:+}".replace("-", "−") if points else 0),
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
        await shelf.put(map(shelf.entry, slot.at_stake))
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
