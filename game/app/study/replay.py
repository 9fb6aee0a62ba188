"""A game of either kind, replayed roll by roll, with a list to find one's way in it."""

from typing import Any, NamedTuple

from game.app.address import Address, link
from game.app.app import App
from game.app.games import registration
from game.app.guard import Guard
from game.app.intents import Button, Edited, Go, Intent, Key, OpenRules
from game.app.library.shown import session_to_show
from game.app.play.table_view import LogLine, Remark, TableView
from game.app.screen import Screen, View
from game.app.study.bookmark import bookmark
from game.app.study.commentary import Commentary, Line
from game.core.session import Session
from game.core.values import distinct
from game.text import study as text
from game.text.library.saving import labels

LISTED = 200  # Rolls in the list at once.
_KEYS = {"arrowleft": -1, "arrowright": 1}


@distinct
class GoTo(NamedTuple):
    """Stop 0 is the start, and stop n the nth roll."""

    stop: int
    closes_list: bool = True


@distinct
class StepBy(NamedTuple):
    by: int


@distinct
class NextMistake(NamedTuple): ...


@distinct
class ToggleList(NamedTuple): ...


@distinct
class PlayOn(NamedTuple): ...


@distinct
class ShareGame(NamedTuple): ...


@distinct
class CheckDice(NamedTuple): ...


class Row(NamedTuple):
    stop: int
    name: str
    line: Line
    is_current: bool


class ListView(NamedTuple):
    summary: View | None
    only_mistakes: bool | None  # None where there can be none.
    rows: tuple[Row, ...]
    earlier: Button | None
    later: Button | None
    buttons: tuple[Button, ...]


class StopView(NamedTuple):
    detail: View | None
    buttons: tuple[Button, ...]


class Replay(Screen):
    def __init__(self, app: App, address: Address, session: Session[Any], key: str) -> None:
        super().__init__(app)
        self.session, self._address, self._key = session, address, key
        self._registered = registration(session.game.name)
        self._commentary = (self._registered.commentary or Commentary)(self, session, key)
        self.title = text.REVIEW if self._commentary.is_coached else text.REPLAY
        rolls = self._commentary.rolls()
        self._rolls, self._stops = len(rolls), sorted({0, *rolls, len(session.history)})
        asked, is_over = address.option("at"), bool(session.state.outcome)
        is_asked = asked.isascii() and asked.isdigit() and len(asked) < 9
        self._stop = min(int(asked), self._last) if is_asked else 0 if is_over else self._last
        self._is_listing = is_over and not is_asked and self._commentary.is_coached
        self._only_mistakes = False
        self._steps, self._guard = 0, Guard(self.jobs)

    @property
    def _last(self) -> int:
        return len(self._stops) - 1

    @property
    def _at(self) -> int:
        return self._stops[self._stop]

    @property
    def _may_go_on(self) -> bool:
        """Whether the position may be taken elsewhere, where the coach would give advice on it."""
        session = self.session
        if session.state.outcome:
            return not session.state_at(self._at).outcome
        if session.heading.dice.kind == "shared":
            return False
        is_in_hand = not any(step.before.throw for step in session.history[self._at :]) and (
            self._stop == self._last or not session.state.throw
        )
        return not (self._key and is_in_hand)

    def handle(self, intent: Intent) -> None:
        match intent:
            case GoTo(stop, closes_list):
                self._go_to(stop, closes_list)
            case StepBy(by):
                self._go_to(self._stop + by)
            case Key(name) if name in _KEYS:
                self._go_to(self._stop + _KEYS[name])
            case NextMistake() if mistakes := self._mistakes():
                self._go_to(next((stop for stop in mistakes if stop > self._stop), mistakes[0]))
            case ToggleList():
                self._is_listing ^= True
            case Edited("listed", value):
                self._only_mistakes = value == "mistakes"
            case PlayOn() if self._guard.is_up:
                pass  # The second of two taps on the row that lay over this button.
            case PlayOn() if self._may_go_on:
                from game.app.library.saved_game import start

                start(self.app, self.session.branch(self._at, self.app.platform.clock.now()))
            case ShareGame() | CheckDice() | OpenRules():
                self.app.open_dialog(self._dialog_for(intent))
            case Key():
                pass
            case _:
                self._commentary.handle(intent)

    def _dialog_for(self, intent: Intent) -> Screen:
        from game.app.library.dice_page import DicePage
        from game.app.library.share import Share
        from game.app.play.rules_dialog import RulesDialog

        if isinstance(intent, OpenRules):
            return RulesDialog(self.app, self.session)
        return (Share if isinstance(intent, ShareGame) else DicePage)(self.app, self.session)

    def _go_to(self, stop: int, closes_list: bool = True) -> None:
        self._stop = max(0, min(stop, self._last))
        self._steps += 1
        if closes_list and self._is_listing:
            self._is_listing = False
            self._guard.put_up()
        self._commentary.handle(GoTo(self._stop))
        bookmark(self, str(self._address._replace(others=(("at", str(self._stop)),))))

    def _line(self, stop: int) -> Line:
        return self._commentary.line(self._stops[stop])

    def _mistakes(self) -> list[int]:
        wrong = self._commentary.mistakes()
        return [stop for stop, at in enumerate(self._stops) if at in wrong]

    def _roller(self, stop: int) -> str:
        name: str = self.session.names[self.session.state_at(self._stops[stop] - 1).seat]
        return name

    def view(self) -> TableView:
        session, stop, may_go_on = self.session, self._stop, self._may_go_on
        comment = self._commentary.comment(self._at, may_go_on)
        play_on = [Button(text.PLAY_ON, PlayOn(), icon="play")] * may_go_on
        tools = [
            Button(text.BOARD if self._is_listing else text.TURNS, ToggleList(), icon="menu"),
            Button(text.NEXT_MISTAKE, NextMistake(), bool(self._commentary.mistakes()), "warning"),
            Button(text.PREVIOUS, StepBy(-1), stop > 0, "back"),
        ]
        if not self._commentary.is_coached:
            del tools[1]
        badges = self._registered.variant(session.state), *labels(session.heading.labels)
        return TableView(
            session.game.name,
            self.title,
            Button(text.NEXT, StepBy(1), stop < self._last),
            comment.scene,
            self._prompt(),
            Remark(comment.remark),
            tuple(filter(None, badges)),
            tuple(tools),
            panel=self._list(),
            entry=StopView(comment.detail, (*comment.buttons, *play_on, *self._way_back())),
            log=(LogLine(self._steps, comment.remark, False),),
            layout="study-replay-list" if self._is_listing else "study-replay",
            back=self._table_address or (link(page="history") if self._key else ""),
        )

    def _way_back(self) -> list[Button]:
        is_offered = bool(self._table_address) and not self._may_go_on
        return [Button(text.BACK_TO_GAME, Go(self._table_address), icon="play")] * is_offered

    @property
    def _table_address(self) -> str:
        """Where the game goes on, if it does."""
        goes_on = self._key and not self.session.state.outcome
        return link(game=self.session.game.name, id=self._key) if goes_on else ""

    def _prompt(self) -> str:
        if 0 < self._stop <= self._rolls:
            return text.roll_of(self._stop, self._rolls, self._roller(self._stop))
        if self._stop and (outcome := self.session.state.outcome):
            return self._registered.narrate(self.session, [outcome], 0)
        return text.THE_PRESENT if self._stop else text.THE_START

    def _list(self) -> ListView:
        stops = self._mistakes() if self._only_mistakes else range(1, self._rolls + 1)
        first = max(sum(stop <= self._stop for stop in stops) - 1, 0) // LISTED * LISTED
        rows = (
            Row(stop, self._roller(stop), self._line(stop), stop == self._stop)
            for stop in stops[first : first + LISTED]
        )
        earlier, later = stops[:first], stops[first + LISTED :]
        buttons = [
            Button(text.SHARE, ShareGame(), icon="share"),
            Button(text.DICE, CheckDice(), icon="dice"),
        ]
        if self._commentary.is_coached and self._key:
            buttons.append(Button(text.PROGRESS, Go(link(page="progress")), icon="chart"))
        return ListView(
            self._commentary.summary(self._at),
            self._only_mistakes if self._commentary.is_coached else None,
            tuple(rows),
            Button(text.EARLIER, GoTo(earlier[-1], False)) if earlier else None,
            Button(text.LATER, GoTo(later[0], False)) if later else None,
            tuple(buttons),
        )


async def open_screen(app: App, address: Address) -> Replay:
    return Replay(app, address, *await session_to_show(app, address))
