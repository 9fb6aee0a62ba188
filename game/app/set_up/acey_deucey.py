"""Setting up Acey-Deucey: an opponent, the rules and a match."""

from typing import NamedTuple

from game.acey_deucey.rules import PRESETS, Rules
from game.app.address import Address
from game.app.app import App
from game.app.intents import Button, Edited, Intent
from game.app.set_up.draft import START, Draft
from game.core.record import Seat
from game.text.characters import CHARACTERS
from game.text.words import YOU

TARGETS = (0, 15, 25, 50, 100)


class FormView(NamedTuple):
    title: str
    seats: tuple[Seat, ...]
    rules: str
    target: int
    real_dice: bool
    refused: int | None
    start: Button = START


def edited_rules(rules: str, edit: Edited) -> str:
    """Unchanged if the control is not a rule's."""
    if edit.name == "preset":
        return str(PRESETS[edit.value])
    if edit.name in Rules._fields:
        return str(Rules.parse(rules)._replace(**{edit.name: bool(edit.value)}))
    return rules


class Form(Draft):
    def __init__(self, app: App, address: Address) -> None:
        super().__init__(app, address)
        if self.seats[0].level and not self.seats[1].level:
            self.seats.reverse()
        # A person's name outlasts a change of mind about who sits there.
        self._typed = [
            usual if seat.level else seat.name
            for seat, usual in zip(self.seats, (YOU, ""), strict=True)
        ]
        for number, seat in enumerate(self.seats):
            self._seat(number, seat.level)

    def _seat(self, seat: int, level: str) -> None:
        self.refused = None
        self.seats[seat] = Seat(CHARACTERS[level].name if level else self._typed[seat], level)

    def handle(self, intent: Intent) -> None:
        match intent:
            case Edited("name-0" | "name-1" as field, name):
                self._typed[int(field[-1])] = name
                self._seat(int(field[-1]), "")
            case Edited("level-0" | "level-1" as field, level):
                self._seat(int(field[-1]), level)
            case Edited() if (rules := edited_rules(self.rules, intent)) != self.rules:
                self.rules = rules
            case _:
                super().handle(intent)

    def view(self) -> FormView:
        return FormView(
            self.title, tuple(self.seats), self.rules, self.target, self.real_dice, self.refused
        )
