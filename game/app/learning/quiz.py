"""`mode=quiz`: an author's position and question, with the reader's play graded and explained."""

from typing import NamedTuple

from game.app.address import Address
from game.app.app import App
from game.app.intents import Intent
from game.app.learning.challenge import Brief, Stage, challenge_table
from game.app.new_game import session_for
from game.app.screen import Screen
from game.catalogue import game_named
from game.core.errors import InvalidError, refusing_at
from game.text.invalid import addresses
from game.text.invalid import learning as invalid
from game.text.learning import puzzles as text


async def open_screen(app: App, address: Address) -> Screen:
    game = game_named(address.game)
    if not game.takes_skill:
        with refusing_at(addresses.option("mode")):
            raise InvalidError(invalid.nothing_to_grade(game.title))
    roll = session_for(address).next_roll  # If it was left to chance, it stays for another try.
    return challenge_table(app, Quiz(address._replace(roll=str(roll))))


class Quiz(NamedTuple):
    address: Address
    answers_at_once: bool = True

    def brief(self, stage: Stage) -> Brief:
        return Brief(text.QUIZ, "", self.address.ask or text.QUESTION)

    def record(self, stage: Stage) -> None:
        """A quiz keeps nothing."""

    def handle(self, intent: Intent) -> bool:
        return False
