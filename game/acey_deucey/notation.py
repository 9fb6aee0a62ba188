"""Acey-Deucey as a Game: how it starts, and how the words of its records are read."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.acey_deucey.actions import Done, Name, Resign
from game.acey_deucey.choices import routes
from game.acey_deucey.moves import Move
from game.acey_deucey.position import BAR, PLACE_NAMES, WAIT, Position
from game.acey_deucey.rules import Rules
from game.acey_deucey.setup import playable
from game.acey_deucey.table import Table
from game.core.errors import InvalidError
from game.core.game import Action
from game.text.invalid import positions

_PLACE = "|".join(reversed(PLACE_NAMES))
_MOVES = re.compile(rf"((?:{_PLACE})(?:/(?:{_PLACE})\*?){{1,4}})(?:\(([1-4])\))?")
_FIXED: list[Action] = [Done(), Resign(0), Resign(1), *map(Name, range(1, 7))]
_WORDS = {action.word: action for action in _FIXED}
_STEPS = {
    str(move): move
    for source in range(1, BAR + 1)
    for die in range(1, 7)
    for move in (Move(source, max(min(source, WAIT) - die, 0), hit) for hit in (False, True))
}


class AceyDeucey:
    name, title = "acey-deucey", "Acey-Deucey"
    seats, in_pairs, has_levels = range(2, 3), True, True

    def read_rules(self, text: str) -> str:
        return str(Rules.parse(text))

    def begin(self, rules: str, start: str, seats: int) -> Table:
        if seats not in self.seats:
            raise InvalidError(positions.not_two_players(seats))
        house = Rules.parse(rules)
        if not start:
            return Table(house)
        return Table(house, playable(house, Position.parse(start)), phase="roll")

    def read(self, state: Table, word: str) -> Sequence[Action]:
        """Besides single moves, the usual short forms are read: `24/13`, `13/8*/3`, `8/5(2)`."""
        if word in _WORDS:
            return [_WORDS[word]]
        step = _STEPS.get(word)
        if step and step.target and min(step.source, WAIT) - step.target in state.owed:
            return [step]
        written = _MOVES.fullmatch(word)
        if not written:
            raise InvalidError("this is not a move such as wait/21, 13/8* or 6/off")
        return list(_spell_out(state, written[1].split("/"), int(written[2] or 1)))

    def implied(self, state: Table) -> Action | None:
        return Done() if state.phase == "done" else None


def _spell_out(table: Table, stops: list[str], times: int) -> Iterator[Move]:
    places = [PLACE_NAMES.index(stop.rstrip("*")) for stop in stops]
    for source, target in [*pairwise(places)] * times:
        ways = routes(table, source).get(target, [(Move(source, target),)])
        # A hit on the way would have been written as a stop of its own.
        for move in min(ways, key=lambda way: sum(move.hit for move in way)):
            table, _ = table.apply(move)
            yield move


ACEY_DEUCEY = AceyDeucey()
