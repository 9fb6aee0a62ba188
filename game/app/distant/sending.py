"""A link to send: by the share sheet, the clipboard or a QR code."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from game.app.distant import links
from game.app.distant.friends import Friends
from game.app.intents import Button, Intent
from game.app.screen import Screen
from game.core.values import distinct
from game.text import distant as text

MAX_CODE = 2_900  # The most characters that a QR code holds.


@distinct
class ShareLink(NamedTuple): ...


@distinct
class CopyLink(NamedTuple): ...


@distinct
class ToggleCode(NamedTuple): ...


class LinkView(NamedTuple):
    link: str
    buttons: tuple[Button, ...]
    code: tuple[str, ...]
    result: str


class SendingView(NamedTuple):
    title: str
    text: str
    link: LinkView


class LinkOffer:
    """Part of a screen or a dialog."""

    def __init__(
        self,
        screen: Screen,
        data: bytes,
        message: str,
        on_taken: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        self._app, self._jobs = screen.app, screen.jobs
        self._link = self._app.platform.location.site + links.fragment(data)
        self._message, self._on_taken = message, on_taken
        self._code: tuple[str, ...] = ()
        self._result = ""

    def view(self) -> LinkView:
        buttons = [Button(text.COPY, CopyLink(), icon="copy")]
        if self._app.platform.device.can_share:
            buttons.insert(0, Button(text.SHARE, ShareLink(), icon="share"))
        if len(self._link) <= MAX_CODE:
            label = text.HIDE_CODE if self._code else text.SHOW_CODE
            buttons.append(Button(label, ToggleCode(), icon="qr"))
        return LinkView(self._link, tuple(buttons), self._code, self._result)

    def handle(self, intent: Intent) -> None:
        match intent:
            case ShareLink():
                self._jobs.start("link", self._share())
            case CopyLink():
                self._jobs.start("link", self._copy())
            case ToggleCode():
                tools = self._app.service(Friends).tools
                self._code = () if self._code else tuple(tools.qr_code(self._link))

    async def _share(self) -> None:
        sharing = await self._app.platform.device.share(self._message, self._link)
        if sharing == "unavailable":
            await self._copy()
        elif sharing == "shared" and self._on_taken:
            await self._on_taken()

    async def _copy(self) -> None:
        is_copied = await self._app.platform.device.copy(self._link)
        self._result = text.COPIED if is_copied else text.COPY_FAILED
        if is_copied and self._on_taken:
            await self._on_taken()


class Sending(Screen):
    def __init__(
        self,
        friends: Friends,
        words: tuple[str, str, str],
        data: bytes,
        on_taken: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        super().__init__(friends.app)
        self._title, self._text, message = words
        self._offer = LinkOffer(self, data, message, on_taken)

    def view(self) -> SendingView:
        return SendingView(self._title, self._text, self._offer.view())

    def handle(self, intent: Intent) -> None:
        self._offer.handle(intent)
