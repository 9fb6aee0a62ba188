"""All that is on show at a table, whichever game is on it."""

from typing import Literal, NamedTuple

from game.app.intents import Button
from game.app.screen import View

LOG_LINES = 60
Tone = Literal["plain", "tip", "refusal"]


class Remark(NamedTuple):
    text: str = ""
    tone: Tone = "plain"


class LogLine(NamedTuple):
    number: int
    text: str
    is_story: bool  # The others are for screen readers alone.


class TableView(NamedTuple):
    game: str
    title: str
    primary: Button  # The large button, which never moves.
    scene: View | None = None  # What lies on the felt.
    prompt: str = ""
    remark: Remark = Remark()
    badges: tuple[str, ...] = ()
    tools: tuple[Button, ...] = ()  # Small buttons beside the large one, always the same ones.
    status: View | None = None  # A strip under the players.
    panel: View | None = None  # Under the felt, or beside it where there is room.
    choices: View | None = None  # In place of the remark.
    entry: View | None = None  # A row over the buttons.
    overlay: View | None = None  # Over the felt.
    log: tuple[LogLine, ...] = ()
    layout: str = ""  # Names an arrangement other than the usual one, for the style sheet.
    back: str = ""  # Where the header leads, if not home.
    is_over: bool = False
    is_settling: bool = False  # The large button has just changed its meaning.
