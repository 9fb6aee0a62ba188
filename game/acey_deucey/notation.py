"""Acey-Deucey as a Game: how it starts, and how the words of its records are read."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.acey_deucey.actions import Done, Name, Resign
from game.acey_deucey.choices import routes
from game.acey_deucey.moves import Move
from game.acey_deucey.position import BAR, OFF, PLACE_NAMES, WAIT, Position, counts, facing
from game.acey_deucey.rules import Rules
from game.acey_deucey.setup import playable
from game.acey_deucey.table import Table
from game.core.errors import InvalidError
from game.core.game import Action
from game.text.invalid import positions, records

# Other programs number the way in 25 and the way out 0, and people shorten the words.
_PLACES = {name: place for place, name in enumerate(PLACE_NAMES)}
_PLACES |= {"25": WAIT, "w": WAIT, "b": BAR, "0": OFF, "o": OFF}
_MOVES = re.compile(r"(\w+(?:[/-]\w+\*?){1,4})(?:\(([1-4])\))?")
_FIXED: list[Action] = [Done(), Resign(0), Resign(1), *map(Name, range(1, 7))]
_WORDS = {action.word: action for action in _FIXED}
_STEPS = {
    Move(source, target, hit).word: (Move(source, target), Move(source, target, True))
    for source in range(1, BAR + 1)
    for target in range(max(min(source, WAIT) - 6, 1), min(source, WAIT))
    for hit in (False, True)
}


class AceyDeucey:
    name, title = "acey-deucey", "Acey-Deucey"
    seats, in_pairs, takes_skill = range(2, 3), True, True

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
        if step := _STEPS.get(word):
            quiet, hit = step
            if min(quiet.source, WAIT) - quiet.target in state.owed:
                # The board says whether it hits, whatever was written.
                return [hit if _is_blot(state, quiet.target) else quiet]
        if word == "no move":
            if state.phase == "move":
                raise InvalidError(records.MOVE_IS_DUE)
            return []
        written = _MOVES.fullmatch(word)
        stops = re.split("[/-]", written[1].replace("*", "")) if written else []
        if not written or not all(stop in _PLACES for stop in stops):
            raise InvalidError(records.NOT_A_MOVE)
        return list(_spell_out(state, stops, int(written[2] or 1)))

    def implied(self, state: Table) -> Action | None:
        return Done() if state.phase == "done" else None


def _is_blot(table: Table, point: int) -> bool:
    return counts(table.position.opponent)[facing(point)] == 1


def _spell_out(table: Table, stops: list[str], times: int) -> Iterator[Move]:
    for (name, source), (_, target) in [*pairwise((s, _PLACES[s]) for s in stops)] * times:
        if name == "25" and counts(table.position.mover)[BAR]:
            source = BAR
        ways = routes(table, source).get(target, [(Move(source, target),)])
        # A hit on the way would have been written as a stop of its own.
        for move in min(ways, key=lambda way: sum(move.hit for move in way)):
            table, _ = table.apply(move)
            yield move


ACEY_DEUCEY = AceyDeucey()
