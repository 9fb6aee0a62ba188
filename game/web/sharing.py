"""Dialogs that send a game to someone, open one that was sent, and show a game's dice."""

from pyodide.ffi import JsException
from pyscript import document, window

from game.art.charts import tally_chart
from game.art.markup import Markup, join, tag
from game.catalogue import open_record
from game.core import fairness
from game.core.game import Roll
from game.core.link import write_link
from game.core.record import check_size
from game.core.session import refusing_at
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
    picker = document.querySelector("#dialog [type=file]")
    for file in list(picker.files):
        picker.value = ""
        check_size(file.size)
        watch_record(await file.text())


@command
def dice() -> None:
    assert room.screen
    session = room.screen.session
    rolls = [
        (s.before.throw.seat, s.action.faces) for s in session.history if isinstance(s.action, Roll)
    ]
    charts = []
    for seat, name in enumerate(session.names):
        counts = fairness.tally(
            (faces for who, faces in rolls if who == seat), len(session.names) == 2
        )
        charts.append(
            join(
                tag("h3", tag("bdi", name)), tally_chart(counts), tag("p", fairness.reading(counts))
            )
        )
    dialog.show(
        "The dice",
        tag(
            "small", "Bars show what was rolled. The line across each shows what fair dice average."
        ),
        charts,
        _proof(),
    )


def _proof() -> Markup:
    assert room.screen
    source = room.screen.session.shared.dice
    if source.kind == "real":
        return tag("p", "These dice were rolled by the players, so there is nothing to check.")
    secret = tag("code", source.secret) if source.secret else "Shown when the game is over."
    return join(
        tag("h3", "Check them yourself"),
        tag(
            "dl",
            tag("dt", "Fingerprint"),
            tag("dd", tag("code", source.fingerprint)),
            tag("dt", "Secret"),
            tag("dd", secret),
        ),
        tag(
            "p",
            "Every die comes from a secret drawn before the first roll. Note the fingerprint now; "
            "at the end, save the game as text and run ",
            tag("code", "aces verify"),
            " on it. A match proves that no roll was changed to suit the play. It does not prove "
            "that the secret was drawn at random, or that nobody with this device looked at it.",
        ),
    )
