"""All that the app and the page need from Acey-Deucey."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.acey_deucey import Table
from game.acey_deucey.position import START
from game.app.acey_deucey.board import board_at
from game.app.acey_deucey.chance_bar import ChanceBar
from game.app.acey_deucey.coaching import Coaching
from game.app.acey_deucey.controls import Controls
from game.app.acey_deucey.players import Computer, Person
from game.app.acey_deucey.tips import Tips
from game.app.address import Address
from game.app.games import Registration, RulesSheet
from game.app.play.feature import Feature
from game.app.play.game_in_play import GameInPlay
from game.app.screen import Screen
from game.core.dice import read_roll
from game.core.session import Session
from game.text.acey_deucey import narration, rules

if TYPE_CHECKING:
    from game.app.study.commentary import Commentary


def _start_for(address: Address, _: int) -> str:
    """A first roll of two dice cannot be the opening's."""
    first = next(filter(str.strip, address.roll.split(",")), "")
    return str(START) if address.mode or (first and len(read_roll(first).faces) > 1) else ""


def _aids(playing: GameInPlay[Table]) -> Sequence[Feature[Table]]:
    if playing.app.address.embed:  # There is no room there for advice.
        return [Tips(playing)]
    return [Tips(playing), Coaching(playing), ChanceBar(playing)]


def _commentary(screen: Screen, session: Session[Table], key: str) -> "Commentary[Table]":
    from game.app.study.coached import Coached

    return Coached(screen, session, key)


REGISTRATION = Registration[Table](
    usual_seats=lambda _: 2,
    start_for=_start_for,
    person=Person,
    computer=Computer,
    controls=Controls,
    aids=_aids,
    scene=board_at,
    narrate=lambda session, events, viewer: narration.narrate(events, session.names, viewer),
    variant=lambda table: rules.variant(table.rules),
    rules_sheet=lambda table: RulesSheet(*rules.sheet(table.rules)),
    commentary=_commentary,
)
