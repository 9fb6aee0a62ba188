"""The analysis board with a roll: its plays ranked ever more deeply, and rolled out."""

from collections.abc import Sequence
from typing import NamedTuple

from game.acey_deucey import Position, Table
from game.acey_deucey.bot.evaluator import Evaluator
from game.acey_deucey.coach.advice import Advice, Verdict, advise
from game.acey_deucey.coach.analysis import MOST_PLAYS, deepest_first, every_play
from game.acey_deucey.coach.brisk import BriskRollout
from game.app.acey_deucey.evaluators import Evaluators
from game.app.intents import Button, Edited, Intent
from game.app.jobs import in_slices
from game.app.screen import Screen
from game.app.study.plays import Words, in_words, notation
from game.core.thinking import Thinking
from game.core.values import distinct
from game.text import coach, rollout
from game.text import study as text

DEEPENED = {0: 8, 1: 8, 2: 4}  # How many plays are looked at, by depth.
PAGE = 12
MOST_ROLLED_OUT = 6

Key = tuple[Position, bool]


@distinct
class ShowPlay(NamedTuple):
    key: Key


@distinct
class MorePlays(NamedTuple): ...


@distinct
class RollOut(NamedTuple): ...


@distinct
class StopRollout(NamedTuple): ...


class PlayRow(NamedTuple):
    heading: str  # Of the plays from here on, which are all of one depth.
    name: str  # Of its tick box.
    notation: str
    figures: str
    cost: str
    verdict: Verdict
    words: Words | None  # Only for the play on the board.
    intent: ShowPlay
    is_ticked: bool
    is_own: bool


class RolloutView(NamedTuple):
    progress: float | None  # None once it has stopped.
    results: tuple[tuple[str, str, str], ...]  # Each play, its figures and how it compares.
    method: str


class PlaysView(NamedTuple):
    rollout: RolloutView | None
    rows: tuple[PlayRow, ...]
    extent: str
    more: Button | None


class AllPlays:
    def __init__(self, screen: Screen, table: Table) -> None:
        self._app, self._jobs, self._table = screen.app, screen.jobs, table
        self._plays: list[Advice] = []
        self._names: dict[Key, str] = {}
        self._chosen: Key | None = None
        self.own: Advice | None = None
        self._ticked: set[Key] | None = None  # Until the player says, the best and one other.
        self._listed, self._stages_done = PAGE, 0
        self._rolled: tuple[Sequence[Advice], BriskRollout] | None = None
        self._jobs.start("think", self._deepen())

    @property
    def shown(self) -> Advice | None:
        """The play on the board: the best, until another is chosen."""
        chosen = (one for one in self._plays if self._chosen in (None, one.line[:2]))
        return next(chosen, None)

    @property
    def primary(self) -> Button:
        if self._jobs.is_running("rollout"):
            return Button(text.STOP, StopRollout())
        return Button(text.ROLL_OUT, RollOut(), bool(self._plays))

    @property
    def second_opinion(self) -> str:
        """Said when the tutor and the deeper look differ on whether the player's play is good."""
        if not self.own:
            return ""
        deepest = next(one for one in self._plays if one.line[:2] == self.own.line[:2])
        is_overruled = (deepest.verdict == "good") != (self.own.verdict == "good")
        return text.second_opinion(deepest.verdict) if is_overruled else ""

    def add_own(self, advice: Advice) -> None:
        """A play made by hand is listed first, and is ticked to be set against the best."""
        self.own, self._chosen = advice, advice.line[:2]
        self._plays = deepest_first([*self._plays, advice])

    def handle(self, intent: Intent) -> str:
        """Returns the reason, if nothing could be done."""
        match intent:
            case ShowPlay(key):
                self._chosen = key
            case MorePlays():
                self._listed += 4 * PAGE
            case Edited(name, value):
                box = {key for key, known in self._names.items() if known == name}
                self._ticked = self._ticks() | box if value else self._ticks() - box
            case RollOut() if self._plays:
                return self._start_rollout()
            case StopRollout():
                self._jobs.stop("rollout")
                self._jobs.start("think", self._deepen())
        return ""

    def _ticks(self) -> set[Key]:
        if self._ticked is not None:
            return self._ticked
        likely = [*self._plays[:1], *filter(None, [self.own]), *self._plays[1:2]]
        return set(list(dict.fromkeys(one.line[:2] for one in likely))[:2])

    def _start_rollout(self) -> str:
        self._ticked = self._ticks()
        plays = [one for one in self._plays if one.line[:2] in self._ticked]
        if not 0 < len(plays) <= MOST_ROLLED_OUT:
            return text.tick_some(MOST_ROLLED_OUT)
        if not self._rolled or {one.line[:2] for one in self._rolled[0]} != self._ticked:
            self._rolled = plays, BriskRollout([one.line for one in plays], self._table.rules)
        _, brisk = self._rolled
        if brisk.tally.is_done:
            brisk.extend()
        self._jobs.stop("think")
        self._jobs.start("rollout", self._roll_out(brisk))
        return ""

    async def _evaluator(self) -> Evaluator:
        return await self._app.service(Evaluators).for_rules(self._table.rules)

    async def _roll_out(self, brisk: BriskRollout) -> None:
        await in_slices(brisk.run(await self._evaluator(), self._app.refresh))
        self._jobs.start("think", self._deepen())

    async def _deepen(self) -> None:
        evaluator = await self._evaluator()
        while thinking := self._next_stage(evaluator):
            found = await in_slices(thinking)
            self._plays = deepest_first([*self._plays, *found])
            self._stages_done += 1
            self._app.refresh()

    def _next_stage(self, evaluator: Evaluator) -> Thinking[list[Advice]] | None:
        """The coach's first answer, then every play, then each greater depth."""
        question = self._table.position, self._table.roll, self._table.rules, evaluator
        if self._stages_done == 1:
            return every_play(*question)
        depth = max(self._stages_done - 1, 0)
        if depth not in DEEPENED:
            return None
        # The list of every play may have found some that the scout's shortlist lacks.
        leaders = filter(None, (*self._plays[: DEEPENED[depth]], self.own))
        return advise(*question, DEEPENED[depth], depth, [one.line for one in leaders])

    def view(self) -> PlaysView:
        plays, own = self._plays, self.own and self.own.line[:2]
        listed = sorted(plays, key=lambda one: one.line[:2] != own)[: self._listed]
        shown, ticks, rows, depth = self.shown, self._ticks(), list[PlayRow](), None
        for one in listed:
            key = one.line[:2]
            rows.append(
                PlayRow(
                    text.DEPTHS[one.depth] if one.depth != depth else "",
                    self._names.setdefault(key, f"play-{len(self._names)}"),
                    notation(one),
                    coach.figures(one.chances),
                    text.cost(one.cost, is_first=one is plays[0]),
                    one.verdict,
                    in_words(one) if one is shown else None,
                    ShowPlay(key),
                    key in ticks,
                    key == own,
                )
            )
            depth = one.depth
        count = text.plays(len(plays), MOST_PLAYS) if self._stages_done > 1 else ""
        if self._jobs.is_running("think"):
            count = f"{count} {text.DEEPENING}".strip()
        more = Button(text.MORE_PLAYS, MorePlays()) if len(plays) > len(listed) else None
        return PlaysView(self._rollout_view(), tuple(rows), count, more)

    def _rollout_view(self) -> RolloutView | None:
        if not self._rolled:
            return None
        plays, brisk = self._rolled
        tally = brisk.tally
        pairs = sorted(zip(plays, tally.estimates(), strict=False), key=lambda pair: pair[1].cost)
        return RolloutView(
            tally.progress if self._jobs.is_running("rollout") else None,
            tuple((notation(one), rollout.figures(e), rollout.comparison(e)) for one, e in pairs),
            rollout.method(tally.trials, brisk.horizon),
        )
