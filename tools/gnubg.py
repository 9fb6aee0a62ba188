"""GNU Backgammon (the gnubg-nn package) as an oracle for moves and as an opponent."""

import gnubg_nn

from game.acey_deucey import Position, Rules
from game.acey_deucey.bot.lines import POINT
from game.acey_deucey.generator import position_of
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

    def scout(
        self, keys: list[int], opponent: int, rolls_again: bool, rules: Rules, keep: int
    ) -> list[tuple[int, int]]:
        worths = [(_worth(position_of(key, opponent, rules), rolls_again), key) for key in keys]
        return sorted(worths, reverse=True)[:keep]


def _worth(result: Position, rolls_again: bool) -> int:
    if not result.mover:
        return 4 * POINT * POINT
    rolling, resting = result if rolls_again else result.swapped()
    win, gammon, backgammon, lose_gammon, lose_backgammon = gnubg_nn.probabilities(
        [_side(resting), _side(rolling)], 0
    )
    equity = 2 * win - 1 + gammon + backgammon - lose_gammon - lose_backgammon
    return int((equity if rolls_again else -equity) * POINT * POINT)
