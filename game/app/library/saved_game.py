"""A table whose game is kept in the library."""

import asyncio
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from game.app.address import Address, link
from game.app.app import App
from game.app.intents import Button, Go, Intent
from game.app.library.keeper import Keeper
from game.app.library.opening import game_for
from game.app.library.record_menu import RecordMenu
from game.app.library.service import open_library, tell_of_unreadable
from game.app.new_game import session_for
from game.app.outside import Hidden
from game.app.play.feature import Feature
from game.app.play.game_in_play import GameInPlay, PlayAgain
from game.app.play.table_view import TableView
from game.app.play.tables import full_table
from game.core.game import Event
from game.core.session import Session
from game.core.values import distinct
from game.text import results
from game.text.library import saving as text
from game.text.shell import RELOAD

SETTLED = 1.5  # Seconds after which a table that has just opened has time to spare.


@distinct
class Continue(NamedTuple): ...


async def open_screen(app: App, address: Address) -> GameInPlay[Any]:
    library = app.service(open_library)

    def new() -> Session[Any]:
        return session_for(address, app.platform.clock.now())

    wants_new = address.option("new") == "1"
    if wants_new:  # The option is dropped, so that a reload or Back starts no further game.
        others = tuple(option for option in address.others if option[0] != "new")
        app.relabel(str(address._replace(others=others)))
    if wants_new and not address.id:
        return _table(app, Keeper.begin(library, new(), address.origin))
    keeper = await game_for(library, address.game, address.origin, address.id, new)
    # Defining options stand for a game anywhere, so such an address can be passed on as it is.
    if address.id[:16] not in ("", keeper.key[:16]) and not address.origin:
        if not library.is_whole:
            app.notify("missing", text.UNREACHABLE, RELOAD, lambda: _reload_at(app, address))
        elif await library.copies(address.id[:16]):
            app.notify("missing", text.ONLY_TO_REPLAY)
        elif address.id[:16] not in await library.unreadable():
            app.notify("missing", text.MISSING)
    elif wants_new and keeper.session.state.outcome:
        keeper = await keeper.following(app.platform.clock.now())
    return _table(app, keeper)


def _reload_at(app: App, address: Address) -> None:
    app.relabel(str(address))
    app.platform.reload()


def start(app: App, session: Session[Any]) -> None:
    """Bring a new game to the table. Any other stays in the library as it is."""
    keeper = Keeper.begin(app.service(open_library), session)
    address = link(game=session.game.name, theme=app.address.theme, id=keeper.key)
    app.platform.location.move(address, replace=app.address.page == "new")
    app.relabel(address)
    app.show(_table(app, keeper))


def _table(app: App, keeper: Keeper, is_paused: bool = False) -> GameInPlay[Any]:
    app.service(_listen)
    playing = full_table(app, keeper.session)
    playing.features += Saving(playing, keeper, is_paused), RecordMenu(playing)
    return playing


def _listen(app: App) -> None:
    def hear(news: Intent) -> None:
        for feature in app.screen.features if isinstance(app.screen, GameInPlay) else ():
            if isinstance(feature, Saving):
                feature.hear(news)

    app.listen(hear)


class Saving(Feature[Any]):
    def __init__(self, playing: GameInPlay[Any], keeper: Keeper, is_paused: bool) -> None:
        super().__init__(playing)
        self._keeper = keeper
        self._is_paused = is_paused  # Another tab has the game, so nothing happens here unasked.
        playing.jobs.start("tidy", self._tidy())
        if self.session.state.outcome:
            playing.jobs.start("sequel", keeper.look_for_sequel())

    async def _tidy(self) -> None:
        await asyncio.sleep(SETTLED)
        await self._keeper.library.tidy()
        await tell_of_unreadable(self.app)

    def follow_up(self, events: Sequence[Event]) -> None:
        self._keeper.save()
        if self.app.address.id != self._keeper.key:  # So that a reload finds this very game.
            self.app.relabel(str(self.app.address._replace(id=self._keeper.key)))
        if events and self.session.state.outcome:
            self.app.platform.device.ask_to_persist()

    def permits_change(self) -> bool:
        self._is_paused = False
        if self._follows_other_tab():
            return False
        if is_final := bool(self.session.state.outcome) and self._keeper.has_sequel:
            self.playing.say(text.RESULT_STANDS, "refusal")
        return not is_final

    def hear(self, news: Intent) -> None:
        if news == Hidden():
            self._keeper.save()
        else:
            self._follows_other_tab()

    def _follows_other_tab(self) -> bool:
        if has_moved_on := self._keeper.catch_up():
            self.app.show(table := _table(self.app, self._keeper, is_paused=True))
            table.say(text.MOVED_ON, "refusal")
        return has_moved_on

    @property
    def holds_play(self) -> bool:
        return self._is_paused

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Continue():
                self._is_paused = False
                self.playing.carry_on()
            case PlayAgain():
                if not self._follows_other_tab() and self.session.state.outcome:
                    self.playing.jobs.start("following", self._play_again())
            case _:
                return False
        return True

    async def _play_again(self) -> None:
        keeper = await self._keeper.following(self.app.platform.clock.now())
        self.app.show(_table(self.app, keeper))

    def menu(self) -> Iterable[Button]:
        if self.session.history:
            yield self._replay_button(text.REPLAY)

    def after_game(self) -> Iterable[Button]:
        if self.session.history:
            is_coached = self.session.game.takes_skill
            yield self._replay_button(results.REVIEW if is_coached else results.REPLAY)

    def _replay_button(self, label: str) -> Button:
        replay = link(page="replay", id=self._keeper.key, theme=self.app.address.theme)
        return Button(label, Go(replay), icon="chart")

    def show(self, view: TableView) -> TableView:
        badges = text.labels(self.session.heading.labels)
        if not self._keeper.library.saver.is_saving:
            badges.append(text.NOT_SAVING_BADGE)
        if self._is_paused and not self.playing.is_my_turn and not view.is_over:
            view = view._replace(primary=Button(text.CONTINUE, Continue()))
        return view._replace(badges=(*view.badges, *badges))

    def close(self) -> None:
        if self._keeper.session is self.session:
            self._keeper.save()
