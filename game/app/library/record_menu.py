"""The menu's items for sharing a game and for looking at its dice."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from game.app.intents import Button, Intent
from game.app.play.feature import Feature
from game.core.fairness import FEW_DICE
from game.core.values import distinct
from game.text import results
from game.text.library import saving as text


@distinct
class OpenShare(NamedTuple): ...


@distinct
class OpenDice(NamedTuple): ...


class RecordMenu(Feature[Any]):
    def menu(self) -> Iterable[Button]:
        yield Button(text.SHARE, OpenShare(), icon="share")
        yield Button(text.DICE, OpenDice(), icon="dice")

    def after_game(self) -> Iterable[Button]:
        yield Button(results.SHARE, OpenShare(), icon="share")
        if self._most_dice_thrown() >= FEW_DICE:
            yield Button(results.CHECK_DICE, OpenDice(), icon="dice")

    def _most_dice_thrown(self) -> int:
        thrown: Counter[int] = Counter()
        for step in self.session.history:
            if throw := step.before.throw:
                thrown[throw.seat] += throw.dice
        return max(thrown.values(), default=0)

    def handle(self, intent: Intent) -> bool:
        match intent:
            case OpenShare():
                from game.app.library.share import Share

                self.app.open_dialog(Share(self.app, self.session))
            case OpenDice():
                from game.app.library.dice_page import DicePage

                self.app.open_dialog(DicePage(self.app, self.session))
            case _:
                return False
        return True
