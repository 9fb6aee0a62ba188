"""The usual ways to compose a table."""

from collections.abc import Sequence

from game.app.app import App
from game.app.games import registration
from game.app.play.awake import Awake
from game.app.play.game_in_play import GameInPlay
from game.app.play.players import Player
from game.app.play.result import Result
from game.core.game import S
from game.core.session import Session


def bare_table(app: App, session: Session[S], players: Sequence[Player] = ()) -> GameInPlay[S]:
    """Just the game's controls. By default, people here and computers sit as the record says."""
    registered = registration(session.game.name)
    players = players or [
        registered.computer(seat.level) if seat.level else registered.person()
        for seat in session.heading.seats
    ]
    playing = GameInPlay(app, session, players)
    playing.features.append(registered.controls(playing))
    return playing


def full_table(app: App, session: Session[S]) -> GameInPlay[S]:
    """A whole game on this device. The caller adds whatever keeps it and answers PlayAgain."""
    playing = bare_table(app, session)
    playing.features += playing.registered.aids(playing)
    if session.heading.dice.kind == "real":
        from game.app.play.real_dice import RealDice

        playing.features.append(RealDice(playing))
    playing.features.append(Result(playing))
    if not app.address.embed:  # A frame may not keep the screen awake.
        playing.features.append(Awake(playing))
    return playing
