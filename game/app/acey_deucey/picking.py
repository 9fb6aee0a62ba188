"""Picking a checker up and putting it down, by taps, keys or a drag."""

from functools import cached_property

from game.acey_deucey import Move, Table
from game.acey_deucey.choices import Route, routes


class Picking:
    """For one state of the table. Each method gives the route that it settles on, if any."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.chosen: int | None = None
        self.fork: list[Route] = []  # Ways to one place that hit differently.
        self._dragged: int | None = None
        self._routes: dict[int, list[Route]] = {}

    @cached_property
    def ready(self) -> frozenset[int]:
        return frozenset(option.move.source for option in self.table.options())

    @property
    def targets(self) -> tuple[Move, ...]:
        return tuple(
            Move(ways[0][0].source, place, ways[0][-1].hit) for place, ways in self._routes.items()
        )

    def choose(self, source: int | None) -> None:
        self.chosen, self.fork = source, []
        self._routes = {} if source is None else routes(self.table, source)

    def tap(self, place: int) -> Route | None:
        had_one = self.chosen is not None
        if place == self.chosen:
            self.choose(None)
        elif place in self._routes:
            return self._land(place)
        elif place in self.ready:
            self.choose(place)
            # With another in hand the tap may have been meant as its target, so nothing moves.
            if len(self._routes) == 1 and not had_one:
                return self._land(*self._routes)
        elif self.chosen is not None:
            raise self.table.refusal(self.chosen, place)
        else:
            raise self.table.refusal(place)
        return None

    def pick_up(self, place: int) -> None:
        self._dragged = place
        self.choose(place if place in self.ready else None)
        if self.chosen is None:
            raise self.table.refusal(place)

    def put_down(self, place: int | None) -> Route | None:
        source, could_move = self._dragged, self.chosen is not None
        if place in self._routes:
            return self._land(place)
        if source is None or (could_move and place == source):
            return None
        self.choose(None)
        if could_move and place is None:
            return None
        raise self.table.refusal(source, None if place == source else place)

    def _land(self, target: int) -> Route | None:
        ways = self._routes[target]
        self.fork = ways if len(ways) > 1 else []
        return None if self.fork else ways[0]
