"""All that the app and the page need from Aces."""

from collections.abc import Sequence

from game.aces.rules import DICE_EACH, SEATS
from game.aces.table import Table
from game.app.aces.controls import Controls
from game.app.aces.live_odds import LiveOdds
from game.app.aces.players import Computer, Person
from game.app.aces.scene import ring_view
from game.app.address import Address
from game.app.games import Registration, RulesSheet
from game.app.play.feature import Feature
from game.app.play.game_in_play import GameInPlay
from game.text import aces as text


def _start_for(address: Address, seats: int) -> str:
    return ",".join([str(DICE_EACH)] * seats) if address.mode else ""


def _aids(playing: GameInPlay[Table]) -> Sequence[Feature[Table]]:
    return [LiveOdds(playing)]


def _rules_sheet(table: Table) -> RulesSheet:
    return RulesSheet(text.TITLE, text.rules_in_force(table.rules, bool(table.hands)), text.KEYS)


REGISTRATION = Registration[Table](
    usual_seats=lambda position: position.count(",") + 1 if position else SEATS[0],
    start_for=_start_for,
    person=Person,
    computer=lambda _: Computer(),
    controls=Controls,
    aids=_aids,
    scene=ring_view,
    narrate=lambda session, events, _: text.story(events, session.names),
    variant=lambda table: text.variant(table.rules),
    rules_sheet=_rules_sheet,
)
