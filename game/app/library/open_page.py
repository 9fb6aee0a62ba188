"""The screen that opens a game from pasted text or a file."""

from typing import NamedTuple

from game.app.address import Address
from game.app.app import App
from game.app.distant import links
from game.app.intents import Button, Edited, Intent, PickedFile
from game.app.screen import Screen
from game.catalogue import open_record
from game.core.errors import IllegalError, InvalidError, refusing_at
from game.core.link import write_link
from game.core.pasted import as_text, links_in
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
                pasted = as_text(await file.read(0, file.size)) if file else self._pasted
                self.app.go(_address_of(pasted))
        except (InvalidError, IllegalError) as error:
            self._problem = sentence(str(error))


def _address_of(pasted: str) -> str:
    """A friend's turn goes to their table. Any other game is replayed from a link of its own."""
    if any(True for _ in links_in(pasted[: links.MAX_PASTED], links.NAME)):
        return links.fragment(links.read(pasted))
    return write_link(open_record(pasted).shared)
