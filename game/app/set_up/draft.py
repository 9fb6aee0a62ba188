"""What the two games' forms share: a record in the making, remembered for next time."""

from contextlib import suppress
from typing import Any, NamedTuple

from game.app.address import Address
from game.app.app import App
from game.app.intents import Button, Edited, Intent
from game.app.new_game import session_for
from game.app.screen import Screen
from game.catalogue import GAMES, replay
from game.core.dice import REAL_DICE, Dice
from game.core.errors import IllegalError, InvalidError, refusing_at
from game.core.json_data import read_json, write_json
from game.core.names import check_apart, clean_name
from game.core.record import Match, Record, Seat
from game.core.session import Session
from game.core.values import distinct
from game.text import set_up as text


@distinct
class Start(NamedTuple): ...


START = Button(text.START, Start())


class Draft(Screen):
    def __init__(self, app: App, address: Address, usual_target: int = 0) -> None:
        super().__init__(app)
        self._game, self._key = address.game, f"set-up:{address.game}"
        self.title = text.title(GAMES[address.game].title)
        last = session_for(address).heading._replace(match=Match(usual_target))
        if not address.origin:
            with suppress(InvalidError, IllegalError):
                stored = Record.from_data(read_json(app.platform.notes.read(self._key) or ""))
                last = replay(stored).heading if stored.game == address.game else last
        self.seats, self.rules = list(last.seats), last.rules
        self.target, self.real_dice = last.match.target, last.dice.kind == "real"
        self.refused: int | None = None  # The seat whose name stopped the game from starting.

    def change_seat(self, seat: int, **fields: Any) -> None:
        self.refused = None
        self.seats[seat] = self.seats[seat]._replace(**fields)

    def handle(self, intent: Intent) -> None:
        match intent:
            case Edited("target", target):
                self.target = int(target)
            case Edited("real", on):
                self.real_dice = bool(on)
            case Start():
                from game.app.library.saved_game import start

                start(self.app, self.begin())

    def begin(self) -> Session[Any]:
        seats: list[Seat] = []
        for number, seat in enumerate(self.seats, 1):
            self.refused = number - 1
            with refusing_at(text.player(number)):
                name = clean_name(seat.name.strip() or text.player(number))
                seats.append(seat._replace(name=name))
                check_apart([one.name for one in seats if not one.level])
        self.refused = None
        dice = REAL_DICE if self.real_dice else Dice.fresh()
        record = Record(self._game, tuple(seats), dice, self.rules, match=Match(self.target))
        choices = record._replace(dice=dice._replace(secret=""))
        self.app.platform.notes.write(self._key, write_json(choices.to_data()))
        return replay(record._replace(started=self.app.platform.clock.now()))
