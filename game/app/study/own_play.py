"""A play tried by hand on the analysis board, and its grade."""

from collections.abc import Callable, Sequence

from game.acey_deucey import Move, Name, Table
from game.acey_deucey.choices import doubles
from game.acey_deucey.coach.advice import Advice
from game.acey_deucey.coach.grading import Grade, grade
from game.acey_deucey.recap import dice_of
from game.app.acey_deucey.board import BoardView, PickUp, PutDown, TapPlace
from game.app.acey_deucey.controls import DoublesView, NameDoubles, RoutesView, TakeRoute, Undo
from game.app.acey_deucey.evaluators import Evaluators
from game.app.acey_deucey.picking import Picking
from game.app.intents import Button, Intent, Key
from game.app.jobs import in_slices
from game.app.screen import Screen
from game.text.acey_deucey.controls import route


class OwnPlay:
    def __init__(
        self, screen: Screen, tables: list[Table], on_graded: Callable[[Advice], None]
    ) -> None:
        """`tables` are the one just rolled for, and one for each step taken already."""
        self._screen, self._on_graded = screen, on_graded
        self._tables = tables
        self._settle()

    @property
    def table(self) -> Table:
        return self._tables[-1]

    @property
    def has_moved(self) -> bool:
        return len(self._tables) > 1

    @property
    def is_begun(self) -> bool:
        return self.has_moved or self._picking.chosen is not None

    def take_back(self, steps: int | None = None) -> None:
        """By default, all of them."""
        del self._tables[max(len(self._tables) - steps, 1) if steps else 1 :]
        self._settle()

    def handle(self, intent: Intent) -> bool:
        match intent:
            case TapPlace(place):
                self._play(self._picking.tap(place))
            case PickUp(place):
                self._picking.pick_up(place)
            case PutDown(place):
                self._play(self._picking.put_down(place))
            case TakeRoute(way) if way in self._picking.fork:
                self._play(way)
            case NameDoubles(face):
                self._play([Name(face)])
            case Undo() | Key("u"):
                self.take_back(1)
            case Key("escape"):
                self._picking.choose(None)
            case _:
                return False
        return True

    def _play(self, actions: Sequence[Move | Name] | None) -> None:
        if actions:
            table = self.table
            for action in actions:
                table, _ = table.apply(action)
            self._tables.append(table)
            self._settle()

    def _settle(self) -> None:
        table, jobs = self.table, self._screen.jobs
        self._picking = Picking(table)
        self._doubles = DoublesView(tuple(doubles(table))) if table.phase == "name" else None
        self.grade: Grade | None = None
        jobs.stop("grade")
        if self.has_moved and table.phase in ("done", "over"):
            jobs.start("grade", self._grade())

    async def _grade(self) -> None:
        evaluator = await self._screen.app.service(Evaluators).for_rules(self.table.rules)
        self.grade = await in_slices(grade(self._tables[0], self.table, evaluator))
        self._on_graded(self.grade.made)

    def on(self, board: BoardView) -> BoardView:
        picking = self._picking
        return board._replace(
            table=self.table,
            dice=tuple(dice_of(self.table)),
            takes_taps=True,
            ready=picking.ready if picking.chosen is None else frozenset(),
            chosen=picking.chosen,
            targets=picking.targets,
        )

    @property
    def choices(self) -> DoublesView | RoutesView | None:
        ways = tuple(Button(route(way), TakeRoute(way)) for way in self._picking.fork)
        return RoutesView(ways) if ways else self._doubles
