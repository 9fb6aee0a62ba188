"""The screen that opens a game from pasted text or a file."""

from typing import NamedTuple

from game.app.address import Address
from game.app.app import App
from game.app.intents import Button, Edited, Intent, PickedFile
from game.app.screen import Screen
from game.catalogue import open_record
from game.core.errors import IllegalError, InvalidError, refusing_at
from game.core.link import write_link
from game.core.pasted import as_text
from game.core.record import check_size
from game.core.values import distinct
from game.text.library import sharing as text
from game.text.words import sentence


@distinct
class OpenPasted(NamedTuple): ...


class OpenView(NamedTuple):
    pasted: str
    problem: str
    open: Button


async def open_screen(app: App, address: Address) -> "OpenPage":
    return OpenPage(app)


class OpenPage(Screen):
    title = text.OPEN_TITLE
    _pasted = _problem = ""

    def view(self) -> OpenView:
        return OpenView(self._pasted, self._problem, Button(text.OPEN, OpenPasted()))

    def handle(self, intent: Intent) -> None:
        match intent:
            case Edited("record", pasted):
                self._pasted, self._problem = pasted, ""
            case OpenPasted():
                self.jobs.start("open", self._open(None))
            case PickedFile():
                self.jobs.start("open", self._open(intent))

    async def _open(self, file: PickedFile | None) -> None:
        try:
            with refusing_at(text.CANNOT_OPEN):
                check_size(file.size if file else 0)
                session = open_record(
                    as_text(await file.read(0, file.size)) if file else self._pasted
                )
        except (InvalidError, IllegalError) as error:
            self._problem = sentence(str(error))
        else:  # As a link, so that the replay has an address.
            self.app.go(write_link(session.shared))
