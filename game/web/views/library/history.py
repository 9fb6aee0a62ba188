from collections.abc import Iterable

from game.app.address import link
from game.app.library.history import HistoryView, Listing
from game.app.library.history_rows import Row
from game.art import controls
from game.art.icons import icon
from game.art.markup import Content, Markup, tag
from game.text.characters import CHARACTERS
from game.text.library import history as text
from game.web.views.buttons import button


def render(view: HistoryView) -> Markup:
    listing = view.listing
    if not listing:
        return controls.page(text.TITLE, _progress(view), back=view.back)
    if listing.standings is None:
        content = _progress(view), _games(listing)
        return controls.page(listing.title, content, back=view.back, narrow=True)
    partial = None if listing.is_whole else controls.note(text.PARTIAL, "bad")
    beside = controls.stack(_record(listing), _backup(view), _aside(listing))
    columns = tag("div.history", _games(listing), beside)
    return controls.page(text.TITLE, _progress(view), partial, columns, back=view.back)


def _progress(view: HistoryView) -> Markup:
    """It stays at the top of the screen, wherever in the list the player is."""
    task = view.task
    content = task and (tag("p", task.label), controls.progress(task.label, task.percent, 100))
    return tag("div.card.task", content, id="task", role="status", hidden=not task)


def _games(listing: Listing) -> Markup:
    if not listing.rows and listing.standings is not None:
        play = controls.link(text.TO_THE_GAMES, "./", "primary")
        return controls.empty("history", text.EMPTY_TITLE, tag("p", text.EMPTY), play)
    return controls.card(
        listing.heading,
        tag("p.lede.lines", _lines(listing.about)) if listing.about else None,
        controls.rows(map(_row, listing.rows)),
        controls.actions(map(button, listing.buttons)) if listing.buttons else None,
    )


def _row(row: Row) -> Content:
    chips = tag("span.chips", map(controls.chip, row.chips)) if row.chips else None
    details = tag("span.lines", _lines(row.details)), chips
    entry = controls.entry(row.title, details, row.href, before=icon(row.icon))
    return entry, button(row.delete, "round.quiet")


def _lines(lines: Iterable[str]) -> Content:
    return [tag("span", line) for line in lines]


def _record(listing: Listing) -> Markup | None:
    if not listing.can_be_graded or not listing.standings:
        return None
    lines = (
        (CHARACTERS[level].level, won, lost, text.points(points))
        for level, (won, lost, points) in listing.standings.items()
    )
    return controls.card(
        text.RECORD,
        controls.table(text.RECORD, text.RECORD_HEADINGS, lines),
        tag("small", text.RECORD_LEAVES_OUT),
        controls.link(text.PROGRESS, link(page="progress"), symbol="chart"),
        symbol="trophy",
    )


def _backup(view: HistoryView) -> Markup:
    picker = controls.file_picker(text.IMPORT, "history", accept=".json,application/json")
    actions = controls.actions(button(view.export), picker)
    good, bad = view.news
    told = good and controls.note(good, "good"), (controls.note(line, "bad") for line in bad)
    news = tag("div.stack", told, id="news", role="status")
    explained = tag("p", text.BACKUP_EXPLAINED)
    return controls.card(text.BACKUP, explained, actions, news, symbol="shield")


def _aside(listing: Listing) -> Markup | None:
    if not listing.unreadable:
        return None
    rows = controls.rows(
        (controls.entry(text.UNREADABLE), [button(one, "round.quiet") for one in buttons])
        for buttons in listing.unreadable
    )
    explained = tag("small", text.UNREADABLE_EXPLAINED)
    return controls.card(text.UNREADABLE_TITLE, rows, explained, symbol="warning")
