"""The dialog that sends a game to someone."""

from typing import Any, Literal, NamedTuple

from game.app.app import App
from game.app.intents import Button, Edited, Intent
from game.app.library.shown import as_others_see
from game.app.screen import Screen
from game.app.stored import Stored
from game.core.errors import InvalidError
from game.core.link import write_link
from game.core.names import clean_name
from game.core.session import Session
from game.core.transcript import write_transcript
from game.core.values import distinct
from game.text.library import sharing as text
from game.text.words import YOU, sentence

Way = Literal["share sheet", "copy link", "copy text", "save text"]


@distinct
class Send(NamedTuple):
    way: Way


class Sender(NamedTuple):
    name: str = ""


class ShareView(NamedTuple):
    name: str | None  # None where no seat is called "You".
    name_problem: str
    link: str
    withholds_secret: bool
    news: str
    for_text: tuple[Button, ...]
    for_link: tuple[Button, ...]  # The main one last.


class Share(Screen):
    def __init__(self, app: App, session: Session[Any]) -> None:
        super().__init__(app)
        self._session, self._news = session, ""
        self._sender = Stored(app.platform.notes, "sender", Sender())
        self._rename(self._sender.value.name)

    def _rename(self, typed: str) -> None:
        self._typed, self._problem, name = typed, "", ""
        try:
            name = clean_name(typed) if typed.strip() else ""
        except InvalidError as error:
            self._problem = sentence(str(error))
        self._sent = as_others_see(self._session, "" if name.casefold() == YOU.casefold() else name)
        self._link = self.app.platform.location.site + write_link(self._sent.shared)

    def view(self) -> ShareView:
        session = self._session
        for_link = [Button(text.COPY_LINK, Send("copy link"), icon="link")]
        if self.app.platform.device.can_share:
            for_link.append(Button(text.SHARE, Send("share sheet"), icon="share"))
        return ShareView(
            self._typed if YOU in session.names else None,
            self._problem,
            self._link,
            bool(session.heading.dice.secret) and not session.state.outcome,
            self._news,
            (
                Button(text.COPY_TEXT, Send("copy text"), icon="copy"),
                Button(text.SAVE_TEXT, Send("save text"), icon="download"),
            ),
            tuple(for_link),
        )

    def handle(self, intent: Intent) -> None:
        self._news = ""
        match intent:
            case Edited("name", typed):
                self._rename(typed)
            case Send(way) if not self._problem:
                self._sender.change(name=self._typed)
                self.jobs.start("send", self._send(way))

    async def _send(self, way: Way) -> None:
        device, sent = self.app.platform.device, self._sent
        if way == "save text":
            name = "-".join(filter(None, (sent.game.name, sent.heading.started[:10])))
            await device.download(f"{name}.txt", [write_transcript(sent)])
        elif way == "copy text":
            await self._copy(write_transcript(sent), text.TEXT_COPIED)
        else:
            message = text.message(sent.game.title, sent.names)
            if way == "copy link" or await device.share(message, self._link) == "unavailable":
                await self._copy(self._link, text.LINK_COPIED)

    async def _copy(self, content: str, news: str) -> None:
        self._news = news if await self.app.platform.device.copy(content) else text.NO_CLIPBOARD
