"""GNU Backgammon (the gnubg-nn package) as an oracle for moves and as an opponent."""

import gnubg_nn

from game.acey_deucey import Position
from game.acey_deucey.bot.results import Results
from game.acey_deucey.position import BAR, ONE_ON, WAIT, counts


def _side(side: int) -> list[int]:
    """Its 24 points and then its bar, where waiting checkers are shown too."""
    held = counts(side)
    return [*held[1:WAIT], held[WAIT] + held[BAR]]


def results(position: Position, roll: tuple[int, int]) -> set[Position]:
    """Every result of a roll, in a position where nothing waits."""
    boards = map(
        gnubg_nn.board_from_position_key,
        gnubg_nn.moves([_side(position.opponent), _side(position.mover)], *roll),
    )
    places = [*ONE_ON[1:WAIT], ONE_ON[BAR]]
    found = {
        Position(
            *(sum(n * one for n, one in zip(side, places, strict=True)) for side in board[::-1])
        )
        for board in boards
    }
    return found or {position}


class Gnubg:
    """A Scout that ranks our legal plays by its cubeless equity, with no look-ahead."""

    def scout(self, results: Results, rolls_again: bool) -> list[float]:
        return [_equity(result, rolls_again) for result in results]


def _equity(result: Position, rolls_again: bool) -> float:
    if not result.mover:
        return 4
    rolling, resting = result if rolls_again else result.swapped()
    win, gammon, backgammon, lose_gammon, lose_backgammon = gnubg_nn.probabilities(
        [_side(resting), _side(rolling)], 0
    )
    equity: float = 2 * win - 1 + gammon + backgammon - lose_gammon - lose_backgammon
    return equity if rolls_again else -equity
