"""What is offered in each phase of a turn, and what each button does."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.acey_deucey import Done, Name, Resign, Table
from game.acey_deucey.choices import Doubles, Route, doubles
from game.acey_deucey.recap import last_played
from game.app.acey_deucey.board import PickUp, PutDown, TapPlace, board_at
from game.app.acey_deucey.picking import Picking
from game.app.intents import Button, Intent, Key
from game.app.play.feature import Feature
from game.app.play.game_in_play import GameInPlay
from game.app.play.table_view import Remark, TableView
from game.app.question import Question, QuestionView
from game.core.game import Event
from game.core.values import distinct
from game.text.acey_deucey import controls as text
from game.text.acey_deucey import narration, prompts
from game.text.names import shortened


@distinct
class EndTurn(NamedTuple):
    seat: int


@distinct
class Undo(NamedTuple): ...


@distinct
class NameDoubles(NamedTuple):
    face: int


@distinct
class TakeRoute(NamedTuple):
    route: Route


@distinct
class AskToResign(NamedTuple): ...


class DoublesView(NamedTuple):
    choices: tuple[Doubles, ...]
    advised: int | None = None


class RoutesView(NamedTuple):
    routes: tuple[Button, ...]


def has_dice(playing: GameInPlay[Table]) -> bool:
    """A person here has dice to play, or to finish with."""
    return playing.is_my_turn and not playing.session.state.throw


class Controls(Feature[Table]):
    def __init__(self, playing: GameInPlay[Table]) -> None:
        super().__init__(playing)
        self.changed(())

    @property
    def holds_play(self) -> bool:
        return self._picking.chosen is not None

    def changed(self, events: Sequence[Event]) -> None:
        """Whatever no tap can alter is worked out here, once."""
        playing, session, table = self.playing, self.session, self.session.state
        at, names, viewer = len(session.history), shortened(tuple(session.names)), playing.viewer
        self._picking = Picking(table)
        self._board = board_at(session, at, playing.near)._replace(
            viewer=viewer,
            events=playing.events,
            change=playing.changes,
            takes_taps=True,
            shows_route=True,
        )
        is_here = playing.players[table.seat].is_here
        self._prompt = prompts.prompt(table, names, is_here)
        self._remark = Remark(
            (is_here and prompts.why_lost(table))
            or narration.recap(last_played(session, at), session.events, names, viewer)
        )
        is_naming = is_here and table.phase == "name"
        self._doubles = DoublesView(tuple(doubles(table))) if is_naming else None

    def handle(self, intent: Intent) -> bool:
        playing = self.playing
        match intent:
            case AskToResign():
                self._ask_to_resign()
            case Key("escape"):
                self._picking.choose(None)
                playing.carry_on()
            case Undo() | Key("u"):
                self._undo()
            case TapPlace() | PickUp() | PutDown() | EndTurn() if not playing.is_my_turn:
                playing.refuse_out_of_turn()
            case TapPlace(place):
                self._follow(self._picking.tap(place))
            case PickUp(place):
                self._picking.pick_up(place)
            case PutDown(place):
                self._follow(self._picking.put_down(place))
            case TakeRoute(route) if route in self._picking.fork:
                playing.act(*route)
            case NameDoubles(face) if playing.is_my_turn:
                playing.act(Name(face))
            case Key("1" | "2" | "3" | "4" | "5" | "6" as face) if self._doubles:
                playing.act(Name(int(face)))
            case EndTurn(seat):
                playing.act(Done(), seat=seat)
            case _:
                return False
        return True

    def _follow(self, route: Route | None) -> None:
        if route:
            self.playing.act(*route)
        elif self._picking.chosen is None:
            self.playing.carry_on()
        else:
            self.playing.announce(text.can_go_to(self._picking.targets))

    def _undo(self) -> None:
        if not (has_dice(self.playing) and self.session.can_undo):
            self.playing.say(text.NOTHING_TO_UNDO, "refusal")
            return
        last = self.session.history[-1].action
        if self.playing.take_back():
            self.playing.announce(text.took_back(last), is_story=True)

    def menu(self) -> Iterable[Button]:
        playing = self.playing
        if playing.players[playing.viewer].is_here and not (playing.is_over or playing.is_one_turn):
            yield Button(text.RESIGN, AskToResign(), icon="flag")

    def _ask_to_resign(self) -> None:
        playing, seat = self.playing, self.playing.viewer
        cost = self.session.state.resigning_costs(seat)

        def resign() -> None:
            if playing.is_over:
                return
            if self.session.state.resigning_costs(seat) == cost:
                playing.act(Resign(seat), seat=seat)
            else:
                self._ask_to_resign()

        words = QuestionView(*text.resigning(self.session.names[seat], cost))
        self.app.open_dialog(Question(self.app, words, resign))

    def show(self, view: TableView) -> TableView:
        table, picking, is_mine = self.session.state, self._picking, has_dice(self.playing)
        undo = Button(text.UNDO, Undo(), is_mine and self.session.can_undo, "undo")
        view = view._replace(
            scene=self._board, prompt=self._prompt, remark=self._remark, tools=(undo,)
        )
        if not is_mine:
            return view
        done = Button(text.DONE, EndTurn(table.seat), table.phase == "done")
        if picking.chosen is None:
            board = self._board._replace(ready=picking.ready)
            return view._replace(scene=board, primary=done, choices=self._doubles)
        board = self._board._replace(chosen=picking.chosen, targets=picking.targets, faint=None)
        view = view._replace(scene=board, primary=done, remark=Remark(text.CHOOSE_TARGET))
        if not picking.fork:
            return view
        ways = tuple(Button(text.route(way), TakeRoute(way)) for way in picking.fork)
        return view._replace(prompt=text.WHICH_WAY, choices=RoutesView(ways))
