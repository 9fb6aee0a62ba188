"""The analysis board: a position that is being set up, or studied with or without a roll."""

from typing import NamedTuple

from game.acey_deucey import ACEY_DEUCEY, Position, Table
from game.acey_deucey.coach.advice import Advice
from game.acey_deucey.coach.written import read_play
from game.acey_deucey.position import START
from game.acey_deucey.recap import Die, dice_of
from game.app.acey_deucey.board import BoardView, PickUp, TapPlace
from game.app.acey_deucey.controls import Undo
from game.app.address import Address, link
from game.app.app import App
from game.app.guard import Guard
from game.app.intents import Button, Go, Intent
from game.app.play.table_view import LogLine, Remark, TableView
from game.app.screen import Screen, View
from game.app.study.all_plays import AllPlays, RollOut, ShowPlay, StopRollout
from game.app.study.all_rolls import AllRolls, ChooseRoll
from game.app.study.bookmark import bookmark
from game.app.study.own_play import OwnPlay
from game.app.study.plays import Flip, after_play, with_arrows
from game.app.study.set_up import TURNS, Reset, SetUp
from game.core.dice import Dice, die
from game.core.errors import IllegalError, InvalidError, refusing_at
from game.core.game import Roll
from game.core.record import Seat
from game.core.values import distinct
from game.text import coach
from game.text import study as text
from game.text.acey_deucey import prompts
from game.text.acey_deucey.controls import UNDO
from game.text.acey_deucey.rules import variant
from game.text.invalid.addresses import option
from game.text.words import sentence

SEATS = tuple(map(Seat, text.SIDES))


@distinct
class Edit(NamedTuple): ...


@distinct
class Analyse(NamedTuple): ...


@distinct
class RollAtRandom(NamedTuple): ...


@distinct
class CopyLink(NamedTuple): ...


# These change what the buttons under the finger mean, so a second tap is ignored for a moment.
SWITCHES = (Edit, Analyse, RollAtRandom, ChooseRoll, RollOut, StopRollout)


class FindingsView(NamedTuple):
    findings: View
    caveat: str
    ways_on: tuple[Button, ...]


class Analysis(Screen):
    title = text.ANALYSIS

    def __init__(self, app: App, address: Address) -> None:
        super().__init__(app)
        self._guard = Guard(self.jobs)
        self._set_up = SetUp(address)
        self._near, self._is_after, self._remark = self._set_up.seat, False, Remark()
        self._back, self._remarks = "" if app.came_from == str(address) else app.came_from, 0
        self._rolls: AllRolls | None = None
        self._plays: tuple[AllPlays, OwnPlay] | None = None
        self._is_for_embed = address.option("then") == "embed"
        if (address.position or address.roll) and not (self._set_up.problem or self._is_for_embed):
            self._analyse(address.option("play"))

    @property
    def _as_set_up(self) -> Table:
        set_up = self._set_up
        return Table(set_up.rules, set_up.position, set_up.seat, "roll")

    def _stop(self) -> None:
        self.jobs.stop_all()
        self._rolls, self._plays, self._is_after = None, None, False

    def _analyse(self, play: str = "") -> None:
        self._stop()
        self._table = self._set_up.table()
        if not self._set_up.roll:
            self._rolls = AllRolls(self, self._table)
            return
        self._table, _ = self._table.apply(Roll(self._set_up.roll))
        plays = AllPlays(self, self._table)
        self._plays = plays, OwnPlay(self, self._steps_of(play), self._add_own)

    def _steps_of(self, play: str) -> list[Table]:
        """A play that cannot be made is left out, with the reason: the position is still good."""
        try:
            with refusing_at(option("play")):
                return read_play(self._table, play) if play else [self._table]
        except (InvalidError, IllegalError) as error:
            self._say(Remark(sentence(str(error)), "refusal"))
            return [self._table]

    def _add_own(self, play: Advice) -> None:
        assert self._plays
        self._plays[0].add_own(play)
        bookmark(self, self._address)

    @property
    def _address(self) -> str:
        own = self._plays[0].own if self._plays else None
        turn = TURNS[1] if self._set_up.seat else ""
        play, then = own and own.turn, "embed" if self._is_for_embed else ""
        return link(page="analyse", **self._set_up.options, turn=turn, play=play, then=then)

    def handle(self, intent: Intent) -> None:
        is_switch, here = isinstance(intent, SWITCHES), self.app.platform.location.current
        if self._guard.is_up and (is_switch or isinstance(intent, Reset)):
            return
        try:
            refusal = self._act_on(intent)
        except IllegalError as error:
            refusal = str(error)
        self._say(Remark(refusal, "refusal"))
        if is_switch:
            self._guard.put_up()
        if self.app.platform.location.current == here:
            bookmark(self, self._address)

    def _say(self, remark: Remark) -> None:
        self._remark, self._remarks = remark, self._remarks + 1

    def _act_on(self, intent: Intent) -> str:
        match intent:
            case Edit():
                self._stop()
            case Analyse() if self._set_up.problem:
                return self._set_up.problem
            case Analyse() if self._is_for_embed:
                self.app.go(self._embed_address)
            case Analyse():
                self._analyse()
            case RollAtRandom():
                secret = Dice.fresh().secret
                return self._act_on(ChooseRoll((die(secret, 0, 0), die(secret, 0, 1))))
            case ChooseRoll(faces):
                self._set_up.faces = faces
                self._analyse()
            case CopyLink():
                self.jobs.start("copy", self._copy_link())
            case _ if self._plays:
                return self._study(intent, *self._plays)
            case TapPlace() | PickUp() if self._rolls:
                return text.ROLL_FIRST
            case _ if not self._rolls:
                return self._set_up.handle(intent)
        return ""

    def _study(self, intent: Intent, plays: AllPlays, own: OwnPlay) -> str:
        if isinstance(intent, Flip | ShowPlay):
            own.take_back()
            self._is_after ^= isinstance(intent, Flip)
        elif self._is_after and isinstance(intent, TapPlace | PickUp):
            self._is_after = False  # The finger was on a checker that may not be there before.
            return ""
        return "" if own.handle(intent) else plays.handle(intent)

    async def _copy_link(self) -> None:
        whole = self.app.platform.location.site + self._address
        is_copied = await self.app.platform.device.copy(whole)
        self._say(Remark(text.LINK_COPIED if is_copied else text.COPY_THE_ADDRESS))

    @property
    def _embed_address(self) -> str:
        return link(page="embed", game=ACEY_DEUCEY.name, **self._set_up.options)

    def _ways_on(self) -> tuple[Button, ...]:
        options, game = self._set_up.options, ACEY_DEUCEY.name
        play_on = text.PLAY_THIS_ROLL if self._plays else text.PLAY_ON
        return (
            Button(text.COPY_LINK, CopyLink(), icon="link"),
            Button(play_on, Go(link(game=game, **options, level="expert")), icon="play"),
            Button(text.EMBED, Go(self._embed_address), icon="code"),
        )

    def view(self) -> TableView:
        if self._plays:
            view = self._plays_view(*self._plays)
        else:
            view = self._rolls_view(self._rolls) if self._rolls else self._set_up_view()
        badges = tuple(filter(None, [variant(self._set_up.rules)]))
        remark = self._remark if self._remark.text else view.remark
        return view._replace(
            badges=badges,
            remark=remark,
            log=(LogLine(self._remarks, remark.text, False),) * bool(self._remark.text),
            layout="study-board",
            back=self._back,
            is_settling=self._guard.is_up,
        )

    def _board(self, table: Table) -> BoardView:
        return BoardView(table, SEATS, self._near, table.seat, tuple(dice_of(table)))

    def _findings(self, findings: View) -> FindingsView:
        return FindingsView(findings, coach.caveat(self._set_up.rules), self._ways_on())

    def _set_up_view(self) -> TableView:
        set_up, problem = self._set_up, self._set_up.problem
        dice = tuple(Die(set_up.seat, f, n, 2, "live") for n, f in enumerate(set_up.faces) if f)
        board = self._board(self._as_set_up)._replace(
            dice=dice, takes_taps=True, chosen=set_up.held, cursor=set_up.cursor
        )
        return TableView(
            ACEY_DEUCEY.name,
            self.title,
            Button(
                text.USE_POSITION if self._is_for_embed else text.ANALYSE, Analyse(), not problem
            ),
            board,
            text.SET_UP_A_POSITION,
            Remark(problem, "refusal") if problem else Remark(text.HOW_TO_SET_UP),
            tools=(
                Button(text.CLEAR, Reset(Position(0, 0)), icon="delete"),
                Button(text.RESET, Reset(START), icon="again"),
                Button(UNDO, Undo(), set_up.can_undo, "undo"),
            ),
            panel=set_up.view(),
        )

    def _rolls_view(self, rolls: AllRolls) -> TableView:
        return TableView(
            ACEY_DEUCEY.name,
            self.title,
            Button(text.ROLL_AT_RANDOM, RollAtRandom()),
            self._board(self._table)._replace(takes_taps=True),
            text.to_roll(self._table.seat),
            Remark(rolls.chances),
            tools=(Button(text.SET_UP, Edit(), icon="edit"),),
            panel=self._findings(rolls.view),
        )

    def _plays_view(self, plays: AllPlays, own: OwnPlay) -> TableView:
        board, table = own.on(self._board(self._table)), own.table
        prompt, remark = text.to_play(table.seat, table.roll), text.TRY_YOUR_OWN
        if own.grade:
            prompt = text.from_the_tutor(coach.judgement(own.grade))
            remark = plays.second_opinion or coach.difference_in_words(own.grade.difference)
        elif own.is_begun or table.phase == "done":
            prompt, remark = prompts.prompt(table, text.SIDES), prompts.why_lost(table)
        elif shown := plays.shown:
            show = after_play if self._is_after else with_arrows
            board = show(board._replace(ready=frozenset()), shown)
        return TableView(
            ACEY_DEUCEY.name,
            self.title,
            plays.primary,
            board,
            prompt,
            Remark(remark),
            tools=(
                Button(text.SET_UP, Edit(), icon="edit"),
                Button(text.ALL_ROLLS, ChooseRoll((0, 0)), icon="dice"),
                Button(UNDO, Undo(), own.has_moved, "undo"),
                Button(text.BEFORE if self._is_after else text.AFTER, Flip(), icon="eye"),
            ),
            panel=self._findings(plays.view()),
            choices=own.choices,
        )


async def open_screen(app: App, address: Address) -> Analysis:
    return Analysis(app, address)
