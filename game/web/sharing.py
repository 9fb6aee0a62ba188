"""Dialogs that send a game to someone, and open one that was sent."""

from pyodide.ffi import JsException
from pyscript import document, window

from game.art.markup import Markup, tag
from game.catalogue import open_record
from game.core.errors import refusing_at
from game.core.link import write_link
from game.core.record import check_size
from game.core.transcript import write_transcript
from game.web import dialog, dom, tables
from game.web.commands import command
from game.web.screen import room


def copyable(label: str, name: str, text: str, rows: int) -> Markup:
    return dialog.field(label, tag("textarea", text, id=name, rows=rows, readonly=True))


@command
def share() -> None:
    assert room.screen
    session = room.screen.session
    hidden = "The dice’s secret is left out until the game is over."
    dialog.show(
        "Share this game",
        copyable("Link", "link", dom.page_address() + write_link(session.shared), 3),
        copyable("Text", "text", write_transcript(session), 8),
        tag("small", hidden) if session.shared != session.record else None,
        actions=(
            dom.button("", "Save as text", do="save-text"),
            dom.button(".primary", "Copy link", do="copy link"),
        ),
    )


@command
async def copy(name: str) -> None:
    box = document.getElementById(name)
    box.select()
    try:
        await window.navigator.clipboard.writeText(box.value)
    except (JsException, AttributeError):  # There is no clipboard on plain http.
        dialog.complain("It is selected: copy it with your keyboard or menu.")
    else:
        dialog.fill("problem", tag("span.fine", "Copied."))


@command
def save_text() -> None:
    assert room.screen
    session = room.screen.session
    dom.download(
        f"{session.game.name}-{session.heading.started[:10]}.txt", write_transcript(session)
    )


@command
def ask_for_record() -> None:
    file = tag("input.unseen", type="file", data_change="open-file")
    dialog.show(
        "Open a game",
        dialog.field("Paste a link or a text record", tag("textarea", name="record", rows=8)),
        actions=(
            tag("label.button", "Choose a file", file),
            dom.button(".primary", "Open", do="open-pasted"),
        ),
    )


@command
def watch_record(text: str) -> None:
    with refusing_at("this game cannot be opened"):
        session = open_record(text)
    tables.watch(session)


@command
def open_pasted() -> None:
    watch_record(dialog.form()["record"])


@command
async def open_file() -> None:
    for file in dialog.picked_files():
        check_size(file.size)
        watch_record(await file.text())
