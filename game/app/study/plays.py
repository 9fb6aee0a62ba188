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


@distinct
class Flip(NamedTuple):
    """Show the board after the play in place of before it, or the other way round."""


class Words(NamedTuple):
    moves: str
    reasons: str


class PlayCard(NamedTuple):
    title: str
    notation: str
    figures: str
    words: Words
    is_gold: bool
    intent: Intent
    is_shown: bool


def notation(advice: Advice, opposite: bool = False) -> str:
    return brief(advice.turn.actions, opposite) if advice.turn.actions else NO_MOVE


def in_words(advice: Advice, opposite: bool = False) -> Words:
    moves = coach.play_in_words(advice.turn.actions, opposite) if advice.turn.actions else ""
    return Words(moves, coach.reasons_in_words(advice.reasons, opposite))


def with_arrows(board: BoardView, gold: Advice | None, grey: Advice | None = None) -> BoardView:
    """For a board just rolled for. Gold is the coach's colour, here as at the table."""
    advice, faint = (Trail.of(board.table, one.turn.moves) if one else None for one in (gold, grey))
    return board._replace(advice=advice, faint=faint)


def after_play(board: BoardView, advice: Advice) -> BoardView:
    table = board.table
    for action in advice.turn.actions:
        table, _ = table.apply(action)
    return with_arrows(board, None, advice)._replace(table=table, dice=tuple(dice_of(table)))
