"""One play as the study screens show it: on a card, and on the board."""

from typing import NamedTuple

from game.acey_deucey.coach.advice import Advice
from game.acey_deucey.recap import dice_of
from game.app.acey_deucey.board import BoardView, Trail
from game.app.intents import Intent
from game.core.values import distinct
from game.text import coach
from game.text.acey_deucey.narration import brief
from game.text.study import NO_MOVE

MOST_ARROWS = 8  # More are a tangle, so the play for comparison is left out.


@distinct
class Flip(NamedTuple):
    """Show the board after the play in place of before it, or the other way round."""


class PlayCard(NamedTuple):
    title: str
    notation: str
    figures: str
    words: str  # The moves and the reasons, in sentences.
    intent: Intent
    is_shown: bool


def notation(advice: Advice, opposite: bool = False) -> str:
    return brief(advice.turn.actions, opposite) if advice.turn.actions else NO_MOVE


def in_words(advice: Advice, opposite: bool = False) -> str:
    moves = coach.play_in_words(advice.turn.actions, opposite) if advice.turn.actions else ""
    return f"{moves} {coach.reasons_in_words(advice.reasons, opposite)}".strip()


def with_play(
    board: BoardView, advice: Advice, is_after: bool, other: Advice | None = None
) -> BoardView:
    """A board just rolled for, with a play as arrows or, if `is_after`, as it leaves things."""
    trail = Trail.of(board.table, advice.turn.moves)
    if not is_after:
        is_clear = other and len(trail.moves) + len(other.turn.moves) <= MOST_ARROWS
        faint = Trail.of(board.table, other.turn.moves) if other and is_clear else None
        return board._replace(advice=trail, faint=faint)
    table = board.table
    for action in advice.turn.actions:
        table, _ = table.apply(action)
    return board._replace(table=table, dice=tuple(dice_of(table)), advice=None, faint=trail)
