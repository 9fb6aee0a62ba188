"""The page on which an author builds an embed, sees it live, and copies one line of HTML."""

from importlib import import_module
from typing import NamedTuple

from game.app.address import Address, link
from game.app.app import App
from game.app.embed_draft import Draft, Frame, Setting
from game.app.intents import Button, Edited, Intent
from game.app.screen import Screen
from game.app.stored import Stored
from game.art.markup import Markup, tag
from game.catalogue import GAMES
from game.core.errors import refusing_at
from game.core.values import distinct
from game.text import embed_builder as text
from game.text.invalid.addresses import option


@distinct
class CopyHtml(NamedTuple): ...


class BuilderView(NamedTuple):
    draft: Draft
    problems: dict[str, str]
    board: str  # Where to set the position up by hand, if the game has such a page.
    code: Markup  # Empty while anything is wrong.
    copy: Button
    remark: str


async def open_screen(app: App, address: Address) -> "Builder":
    return Builder(app, address)


class Builder(Screen):
    """What is typed is stored, so it outlasts a change of game, a trip to the board or a reload."""

    title = text.TITLE

    def __init__(self, app: App, address: Address) -> None:
        super().__init__(app)
        notes = app.platform.notes
        self._frame = Stored(notes, "embed", Frame())
        self._settings = {game: Stored(notes, f"embed:{game}", Setting()) for game in GAMES}
        self._remark = ""
        if address.game or address.origin:
            self._take(address)

    def _take(self, address: Address) -> None:
        game = address.game or Frame().game
        with refusing_at(option("rules")):
            rules = GAMES[game].read_rules(address.rules)
        self._frame.change(game=game)
        if address.origin:
            self._settings[game].change(position=address.position, roll=address.roll, rules=rules)
            if self._draft.mode == "puzzle":
                self._frame.change(mode="quiz")
        self.app.relabel(link(page="embed"))  # Or a reload would undo later changes.

    @property
    def _draft(self) -> Draft:
        return Draft(self._frame.value, self._settings[self._frame.value.game].value)

    def handle(self, intent: Intent) -> None:
        self._remark, game = "", self._frame.value.game
        match intent:
            case Edited(name, value) if name in Frame._fields:
                self._frame.change(**{name: value})
            case Edited(name, value) if name in Setting._fields:
                self._settings[game].change(**{name: value})
            case Edited():
                form = import_module(f"game.app.set_up.{game.replace('-', '_')}")
                self._settings[game].change(
                    rules=form.edited_rules(self._draft.setting.rules, intent)
                )
            case CopyHtml() if code := self.view().code:
                self.jobs.start("copy", self._copy(code))

    async def _copy(self, code: str) -> None:
        self._remark = (
            text.COPIED if await self.app.platform.device.copy(code) else text.COPY_BY_HAND
        )

    def view(self) -> BuilderView:
        draft = self._draft
        problems = draft.problems()
        position, roll, rules, _ = draft.setting
        board = link(
            page="analyse",
            position="" if "position" in problems else position,
            roll="" if "roll" in problems else roll.partition(",")[0],
            rules=rules,
            then="embed",
        )
        return BuilderView(
            draft,
            problems,
            board if draft.has_coach else "",
            Markup() if problems else self._code(draft),
            Button(text.COPY, CopyHtml(), not problems, "copy"),
            text.NOTHING_TO_COPY if problems else self._remark,
        )

    def _code(self, draft: Draft) -> Markup:
        return tag(
            "iframe",
            src=self.app.platform.location.site + draft.address(),
            title=text.frame_title(GAMES[draft.frame.game].title, draft.mode),
            **draft.size,
            loading="lazy",
            style="border:0;max-width:100%",
        )
