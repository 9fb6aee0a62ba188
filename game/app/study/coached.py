"""The coach's commentary on a game of Acey-Deucey."""

from typing import NamedTuple

from game.acey_deucey import Move, Table
from game.acey_deucey.coach.review import Reviewed, luck_of, performances, review, summed_up
from game.acey_deucey.recap import last_roll, made_of
from game.app.acey_deucey.board import BoardView, Trail, board_at, study_link
from game.app.acey_deucey.evaluators import Evaluators
from game.app.intents import Button, Go, Intent
from game.app.jobs import in_slices
from game.app.library.service import open_library
from game.app.screen import Screen
from game.app.study.commentary import Comment, Commentary, Line
from game.app.study.performance import PerformanceView, performance_view
from game.app.study.plays import Flip, PlayCard, after_play, in_words, notation, with_arrows
from game.core.game import Roll
from game.core.session import Session
from game.core.values import distinct
from game.text import coach
from game.text import review as words
from game.text import study as text
from game.text.acey_deucey.narration import brief

MOST_ARROWS = 8  # More are a tangle, so two such plays are drawn one at a time.
PROGRESS_STEP = 45  # Rolls graded between redraws, each of which costs several frames.


@distinct
class ShowAlone(NamedTuple):
    """Draw only the play on one card or, the second time, both again."""

    card: int


class ComparisonView(NamedTuple):
    cards: tuple[PlayCard, ...]
    difference: str


class WaitingView(NamedTuple):
    message: str
    progress: float | None = None


class ReviewView(NamedTuple):
    players: tuple[PerformanceView, ...]
    graph_title: str
    curve: tuple[tuple[float, float], ...]
    now: float  # How far through the game the board is.
    notes: tuple[str, ...]


class Coached(Commentary[Table]):
    is_coached = True

    def __init__(self, screen: Screen, session: Session[Table], key: str) -> None:
        super().__init__(screen, session, key)
        self._near = board_at(session, 0).near
        seats = session.heading.seats
        self._people = [seat for seat in (0, 1) if seats[seat].is_here] or [0, 1]
        self._found: dict[int, Reviewed] = {}
        self._summary: WaitingView | ReviewView = WaitingView(words.REVIEWING, 0)
        self._alone: int | None = None
        self._is_after = False
        if session.heading.dice.kind == "shared" and not session.state.outcome:
            self._summary = WaitingView(text.NO_COACH_YET)
        else:
            screen.jobs.start("review", self._review())

    async def _review(self) -> None:
        app, session = self.screen.app, self.session
        evaluator = await app.service(Evaluators).for_rules(session.state.rules)
        found = await in_slices(review(session, evaluator, self._show_progress))
        self._found = {one.roll.at: one for one in found}
        self._lines.clear()
        self._summary = self._sum_up(found) if found else WaitingView(words.NO_PLAYS)
        app.refresh()
        grades = summed_up(found, 0), summed_up(found, 1)
        if self.key and session.state.outcome and grades != session.heading.grades:
            await app.service(open_library).grade(self.key, grades)

    def _show_progress(self, done: float) -> None:
        assert isinstance(self._summary, WaitingView)
        if (self._summary.progress or 0) + PROGRESS_STEP / self.session.rolls <= done < 1:
            self._summary = WaitingView(words.REVIEWING, done)
            self.screen.app.refresh()

    def _sum_up(self, found: list[Reviewed]) -> ReviewView:
        near, names, length = self._near, self.session.names, len(self.session.history)
        each = performances(found, self.session.heading.rules)
        players = tuple(
            performance_view(names[seat], each[seat], seat in self._people)
            for seat in (near, 1 - near)
        )
        curve = tuple((one.roll.at / length, one.chances(near).wins) for one in found)
        luck = words.luck(names[near], luck_of(found, near))
        notes = luck, words.ERROR_RATE_MEANS, coach.caveat(self.session.state.rules)
        return ReviewView(players, text.chance_of(names[near]), curve, 0, (*filter(None, notes),))

    def rolls(self) -> list[int]:
        return [at for at in super().rolls() if self.session.state_at(at).part]

    def mistakes(self) -> set[int]:
        found = (one for one in self._found.values() if one.seat in self._people)
        return {one.roll.at for one in found if one.is_faulted}

    def _make_line(self, at: int) -> Line:
        table, made = self.session.state_at(at), made_of(self.session, at)
        is_unplayed = not made and table.phase == "move"
        play = brief([Roll(table.roll), *made], table.seat != self._near)
        if not (one := self._found.get(at)):
            is_in_hand = not self.session.state.outcome and self.session.state.part
            mark = text.IN_PLAY if is_in_hand and at == last_roll(self.session) else ""
            return Line(str(Roll(table.roll)) if is_unplayed else play, mark)
        return Line(play, words.marked(one), one.verdict or "")

    def summary(self, at: int) -> WaitingView | ReviewView:
        if isinstance(self._summary, WaitingView):
            return self._summary
        return self._summary._replace(now=at / len(self.session.history))

    def handle(self, intent: Intent) -> None:
        match intent:
            case ShowAlone(card):
                self._alone = None if card == self._alone else card
            case Flip():
                self._is_after ^= True
            case _:
                self._alone, self._is_after = None, False

    def comment(self, at: int, may_go_on: bool) -> Comment:
        board = board_at(self.session, at, self._near)
        table = board.table
        is_roll = bool(table.part) and self.session.state_at(at - 1).phase == "roll"
        one = self._found.get(at)
        address = study_link(table, str(one.grade.made.turn) if one and one.verdict else "")
        study = Button(text.STUDY, Go(address), icon="search")
        buttons = [study] * (may_go_on and (is_roll or table.phase == "roll"))
        if not one:
            if is_roll:
                moves = [move for move in made_of(self.session, at) if isinstance(move, Move)]
                board = board._replace(advice=Trail.of(table, moves), faint=None)
            return Comment(board, self.line(at).play if is_roll else "", None, (*buttons,))
        flip = Button(text.BEFORE if self._is_after else text.AFTER, Flip(), icon="eye")
        return self._compared(one, board)._replace(buttons=(flip, *buttons))

    def _compared(self, one: Reviewed, board: BoardView) -> Comment:
        grade, opposite = one.grade, one.seat != self._near
        has_better = bool(round(grade.cost, 2)) and not one.roll.hinted
        plays = [grade.made, grade.better][: 1 + has_better]
        alone = self._alone
        if alone is None and (
            self._is_after or sum(len(p.turn.moves) for p in plays) > MOST_ARROWS
        ):
            alone = 0
        shown = plays if alone is None else [plays[alone]]

        def card(number: int, title: str) -> PlayCard:
            play = plays[number]
            told = notation(play, opposite), coach.figures(play.chances), in_words(play, opposite)
            return PlayCard(title, *told, play is plays[-1], ShowAlone(number), number == alone)

        cards = tuple(map(card, range(len(plays)), (text.PLAYED, text.BETTER)))
        why = coach.difference_in_words(grade.difference, opposite) if has_better else ""
        remark = coach.judgement(grade) if one.verdict or grade.forced else text.WAS_HINTED
        gold = plays[-1] if plays[-1] in shown else None
        grey = shown[0] if shown[0] is not gold else None
        scene = after_play(board, shown[0]) if self._is_after else with_arrows(board, gold, grey)
        return Comment(scene, remark, ComparisonView(cards, why))
