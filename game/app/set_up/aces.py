"""Setting up Aces: who sits where and wears what, the ending and the match."""

from typing import Any, NamedTuple

from game.aces.rules import SEATS, Rules
from game.app.address import Address
from game.app.app import App
from game.app.badges import with_badges
from game.app.intents import Button, Edited, Intent
from game.app.set_up.draft import START, Draft
from game.app.stored import Stored
from game.core.record import Seat
from game.core.session import Session
from game.core.values import distinct
from game.text.characters import CREW

TARGETS, USUAL_TARGET = (1, 3, 5, 0), 3
COMPUTER = "casual"  # Aces takes no skill, so any level would do.
NAMES_REMEMBERED = 100


@distinct
class AddSeat(NamedTuple): ...


@distinct
class RemoveSeat(NamedTuple):
    seat: int


@distinct
class SwapPlayer(NamedTuple):
    """A person for the computer, or the other way round."""

    seat: int


@distinct
class ChooseBadge(NamedTuple):
    seat: int


class Regulars(NamedTuple):
    badges: tuple[tuple[str, str, str], ...] = ()  # A name, its colour and its emblem.


class FormView(NamedTuple):
    title: str
    seats: tuple[Seat, ...]
    choosing: int | None  # The seat whose colours and emblems are laid out.
    rules: Rules
    target: int
    real_dice: bool
    refused: int | None
    start: Button = START


def edited_rules(rules: str, edit: Edited) -> str:
    """Unchanged if the control is not a rule's."""
    if edit.name in Rules._fields:
        return str(Rules.parse(rules)._replace(**{edit.name: edit.value}))
    return rules


class Form(Draft):
    def __init__(self, app: App, address: Address) -> None:
        super().__init__(app, address, USUAL_TARGET)
        self._regulars = Stored(app.platform.notes, "regulars", Regulars())
        self._choosing: int | None = None
        self.seats = list(with_badges(tuple(self.seats)))

    def handle(self, intent: Intent) -> None:
        match intent:
            case AddSeat() if len(self.seats) < SEATS[-1]:
                self._add_seat()
            case RemoveSeat(seat) if len(self.seats) > SEATS[0]:
                del self.seats[seat]
                self._choosing = self.refused = None
            case SwapPlayer(seat):
                self._swap_player(seat)
            case ChooseBadge(seat):
                self._choosing = None if seat == self._choosing else seat
            case Edited("colour" | "emblem" as part, choice) if self._choosing is not None:
                self._wear(self._choosing, part, choice)
            case Edited() if (rules := edited_rules(self.rules, intent)) != self.rules:
                self.rules = rules
            case Edited(field, name) if field.startswith("name-"):
                self._rename(int(field.removeprefix("name-")), name)
            case _:
                super().handle(intent)

    def _shipmate(self) -> str:
        return next(name for name in CREW if all(seat.name != name for seat in self.seats))

    def _add_seat(self) -> None:
        added = Seat(self._shipmate(), COMPUTER) if self.seats[-1].level else Seat("")
        self.seats = list(with_badges((*self.seats, added)))

    def _swap_player(self, seat: int) -> None:
        name, level = self.seats[seat][:2]
        if level:
            self.change_seat(seat, name="" if name in CREW else name, level="")
        else:
            self.change_seat(seat, name=name or self._shipmate(), level=COMPUTER)

    def _rename(self, seat: int, name: str) -> None:
        """The computer is only a name here, so one typed over it is taken for a person's."""
        if self.seats[seat].name in CREW:
            self.change_seat(seat, level="")
        self.change_seat(seat, name=name)
        for known, colour, emblem in self._regulars.value.badges:
            if known == _plain(name):
                self._wear(seat, "colour", colour, politely=True)
                self._wear(seat, "emblem", emblem, politely=True)
                self.seats = list(with_badges(tuple(self.seats)))

    def _wear(self, seat: int, part: str, choice: str, politely: bool = False) -> None:
        """Whoever had it takes this seat's in exchange. A regular is not asked to, if politely."""
        regulars = {name for name, _, _ in self._regulars.value.badges}
        for other, wearer in enumerate(self.seats):
            if other != seat and getattr(wearer, part) == choice:
                if politely and _plain(wearer.name) in regulars:
                    return
                self.change_seat(other, **{part: getattr(self.seats[seat], part)})
        self.change_seat(seat, **{part: choice})

    def begin(self) -> Session[Any]:
        session = super().begin()
        worn = {_plain(s.name): (s.colour, s.emblem) for s in self.seats if s.name and not s.level}
        self._regulars.refresh()
        others = [badge for badge in self._regulars.value.badges if badge[0] not in worn]
        latest = [(name, *badge) for name, badge in worn.items()]
        self._regulars.change(badges=(*latest, *others)[:NAMES_REMEMBERED])
        return session

    def view(self) -> FormView:
        seats, rules = tuple(self.seats), Rules.parse(self.rules)
        return FormView(
            self.title, seats, self._choosing, rules, self.target, self.real_dice, self.refused
        )


def _plain(name: str) -> str:
    return " ".join(name.split()).casefold()
