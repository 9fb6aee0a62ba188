"""An embed as its author typed it: what is wrong with it, or its address and size."""

import re
from math import ceil
from typing import Literal, NamedTuple

from game.app.address import Address, link
from game.app.new_game import session_for
from game.catalogue import GAMES
from game.core.errors import IllegalError, InvalidError
from game.text import embed_builder as text
from game.text.invalid.addresses import option
from game.text.words import sentence

SMALLEST, LARGEST = {"width": 320, "height": 300}, 2000
LETTER, LINE, LINES_TO_SPARE = 9, 20, 2  # About what a question takes, in pixels.


class Frame(NamedTuple):
    """What holds for either game."""

    game: Literal["aces", "acey-deucey"] = "acey-deucey"
    mode: Literal["turn", "quiz", "game", "puzzle"] = "turn"
    width: str = "320"
    height: str = "300"
    theme: Literal["auto", "light", "dark"] = "auto"


class Setting(NamedTuple):
    """What suits one game only."""

    position: str = ""
    roll: str = ""
    rules: str = ""
    ask: str = ""


class Draft(NamedTuple):
    frame: Frame
    setting: Setting

    @property
    def has_coach(self) -> bool:
        return GAMES[self.frame.game].takes_skill

    @property
    def modes(self) -> tuple[str, ...]:
        return tuple(text.MODES) if self.has_coach else ("turn", "game")

    @property
    def mode(self) -> str:
        return self.frame.mode if self.frame.mode in self.modes else "turn"

    @property
    def asks(self) -> bool:
        return self.mode in ("turn", "quiz")

    @property
    def question(self) -> str:
        return " ".join(self.setting.ask.split()) if self.asks else ""

    @property
    def size(self) -> dict[str, int]:
        """As typed, but taller if a long question would otherwise squeeze the table."""
        width, height = (self.pixels(side) or least for side, least in SMALLEST.items())
        extra_lines = max(ceil(len(self.question) * LETTER / width) - LINES_TO_SPARE, 0)
        return {"width": width, "height": max(height, SMALLEST["height"] + extra_lines * LINE)}

    def pixels(self, side: str) -> int | None:
        typed = re.fullmatch(r"\s*([0-9]{1,4})\s*(px)?\s*", getattr(self.frame, side).lower())
        return int(typed[1]) if typed and SMALLEST[side] <= int(typed[1]) <= LARGEST else None

    def address(self, *left_out: str) -> str:
        frame, (position, roll, rules, _) = self.frame, self.setting
        theme = frame.theme.replace("auto", "")
        if self.mode == "puzzle":
            return link(page="puzzle", embed=1, theme=theme)
        options = {
            "game": frame.game,
            "embed": 1,
            "mode": self.mode.replace("game", ""),
            "position": "".join(position.lower().split()),
            "roll": roll.strip(),
            "rules": "" if rules == GAMES[frame.game].read_rules("") else rules,
            "ask": self.question,
            "theme": theme,
        }
        return link(**{name: value for name, value in options.items() if name not in left_out})

    def problems(self) -> dict[str, str]:
        """By field."""
        sides = (side for side in SMALLEST if not self.pixels(side))
        found = {side: text.bad_size(SMALLEST[side], LARGEST) for side in sides}
        if self.mode == "puzzle":
            return found
        found["ask"] = _refusal("ask", self.address("position", "roll"))
        found["position"] = _refusal("position", self.address("roll", "ask"))
        found["roll"] = "" if found["position"] else _refusal("roll", self.address("ask"))
        if self.mode == "quiz" and not self.setting.roll.strip():
            found["roll"] = text.QUIZ_NEEDS_ROLL
        return {field: problem for field, problem in found.items() if problem}


def _refusal(field: str, address: str) -> str:
    try:
        session_for(Address.parse(address))
    except (InvalidError, IllegalError) as error:
        return sentence(str(error).removeprefix(f"{option(field)}: "))
    return ""
