"""Play with no look-ahead, as `search.rank` does it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.acey_deucey.bot.chances import WIN_WORTH
from game.acey_deucey.bot.lines import WON
from game.acey_deucey.bot.shapes import CONTACT_JUDGE, CONTACT_SCOUT, RACE_JUDGE, RACE_SCOUT
from game.acey_deucey.parts import ROLLS
from game.acey_deucey.position import CHECKERS, WAIT
from game.acey_deucey.rules import Rules
from tools.compiled.boards import (
    MOST_PLAYS,
    OTHER,
    SIZE,
    STEP_BITS,
    Board,
    Steps,
    Whole,
    copy,
    ends,
    kernel,
    play_out,
    plays,
    stage_on,
    swap,
)
from tools.compiled.networks import Floats, Judge, Pair, Scout, Scratch, add, judge, scout_output

ROLL_CHANCES = np.array([ways / 36 for _, ways in ROLLS])
MOST_KEPT = 16
AGAIN = SIZE - 1  # A place that no checker uses: 1 on a result if its player rolls again.


class Kept(NamedTuple):
    """The likeliest results so far, best first. An unused entry is estimated at -2 * WON."""

    boards: Board
    estimates: Floats

    @classmethod
    def new(cls) -> "Kept":
        return cls(np.zeros((MOST_KEPT + 1, SIZE), np.int8), np.zeros(MOST_KEPT + 1, np.float32))


class Player(NamedTuple):
    steps: Steps
    scouts: tuple[Scout, ...]
    judges: tuple[Judge, ...]
    scratch: Scratch
    found: Whole
    sums: Floats  # The scout's units after each step of a play...
    boards: Board  # ...and the boards, followed by one to judge and the turn's start.
    kept: Kept
    opened: Kept  # After a 1-2...
    halfway: Kept  # ...and before complements.
    breadth: int  # How many ways of playing those parts are followed up.
    chances: NDArray[np.float64]  # Of each kept result that was judged.
    work: Whole  # Results scouted, and positions judged.

    @classmethod
    def of(cls, rules: Rules, contact: Pair | None, race: Pair, breadth: int = 1) -> "Player":
        """With no networks for contact, it can only race."""
        scout, judge = Scout.of(RACE_SCOUT, race.scout), Judge.of(RACE_JUDGE, race.judge)
        return cls(
            Steps.of(rules),
            (Scout.of(CONTACT_SCOUT, contact.scout) if contact else scout, scout),
            (Judge.of(CONTACT_JUDGE, contact.judge) if contact else judge, judge),
            Scratch.new(),
            np.zeros(MOST_PLAYS, np.int64),
            np.zeros((5, CONTACT_SCOUT.layers[0]), np.float32),
            np.zeros((7, SIZE), np.int8),
            Kept.new(),
            Kept.new(),
            Kept.new(),
            breadth,
            np.zeros((MOST_KEPT, 2)),
            np.zeros(2, np.int64),
        )


@kernel
def _clear(kept: Kept, keep: int) -> None:
    for at in range(keep + 1):
        kept.estimates[at] = -2 * WON


@kernel
def _offer(kept: Kept, keep: int, board: Board, estimate: float) -> None:
    for at in range(keep):
        if abs(kept.estimates[at] - estimate) < 0.001:
            differences = 0
            for place in range(SIZE):
                differences += kept.boards[at, place] != board[place]
            if not differences:
                return
    at = keep - 1
    while at and kept.estimates[at - 1] < estimate:
        copy(kept.boards[at - 1], kept.boards[at])
        kept.estimates[at] = kept.estimates[at - 1]
        at -= 1
    copy(board, kept.boards[at])
    kept.estimates[at] = estimate


@kernel
def _part(
    player: Player,
    board: Board,
    high: int,
    low: int,
    bonus: bool,
    more: bool,
    keep: int,
    noise: float,
) -> int:
    """Play one part. If `more` follows and it is complete, its likeliest results are left in
    `opened` or `halfway`, and counted. Otherwise its results are offered to `kept`."""
    found, sums, boards, hit_to = player.found, player.sums, player.boards, player.steps.hit_to
    count, complete = plays(board, high, low, player.steps, found)
    player.work[0] += count
    more, again = more and complete, bonus and complete
    kept = player.kept
    if more:
        kept, keep = player.halfway if high == low else player.opened, player.breadth
        _clear(kept, keep)
    own = 0 if more or again else OTHER
    # The race scout sees one side and has a zero of its own, so it rates all of a turn or none.
    alone = stage_on(player.boards[6])
    other, scout = OTHER - own, player.scouts[alone]
    units, changes = len(scout.bias), scout.changes

    copy(board, boards[0])
    boards[0, AGAIN] = again
    copy(scout.bias, sums[0, :units])
    for place in range(SIZE - 1):
        held = CHECKERS * (place == OTHER) if alone and place >= OTHER else board[place]
        if held:
            add(sums[0, :units], scout.totals[place ^ own, held], 1.0)
    previous = 0
    for at in range(count):
        play, depth = found[at], 0
        while play >> STEP_BITS * depth and not (play ^ previous) >> STEP_BITS * depth & 255:
            depth += 1  # Steps shared with the play before are already summed.
        previous = play
        while play >> STEP_BITS * depth:
            step = play >> STEP_BITS * depth & 255
            source, target = ends(step)
            before, below, total = boards[depth], sums[depth], sums[depth + 1, :units]
            left = changes[own + source, before[source] - 1]
            reached = changes[own + target, before[target]]
            for unit in range(units):
                total[unit] = below[unit] - left[unit] + reached[unit]
            if target and before[OTHER + WAIT - target]:
                add(total, changes[other + WAIT - target, 0], -1.0)
                add(total, changes[other + hit_to, before[OTHER + hit_to]], 1.0)
            depth += 1
            copy(before, boards[depth])
            play_out(boards[depth], step, hit_to)
        estimate = scout_output(sums[depth, :units]) * (-1 if own else 1)
        if noise:
            estimate += noise * np.random.random()
        if boards[depth, 0] == CHECKERS:
            copy(boards[depth], player.kept.boards[0])
            player.kept.estimates[0] = WON
            return 0
        if estimate > kept.estimates[keep - 1]:
            _offer(kept, keep, boards[depth], estimate)
    count = 0
    while more and kept.estimates[count] > -WON:
        count += 1
    return count


@kernel
def _doubles(player: Player, board: Board, face: int, bonus: bool, keep: int, noise: float) -> None:
    more, underside = player.steps.complements, 7 - face
    for at in range(_part(player, board, face, face, bonus, more, keep, noise)):
        _part(player, player.halfway.boards[at], underside, underside, bonus, not more, keep, noise)


@kernel
def shortlist(player: Player, board: Board, high: int, low: int, keep: int, noise: float) -> None:
    """Fill `kept` with the likeliest whole turns. `noise` blurs the scout by so many points."""
    _clear(player.kept, keep)
    copy(board, player.boards[6])
    if high == low:
        _doubles(player, board, high, player.steps.doubles_roll_again, keep, noise)
        return
    one_two = high == 2
    for at in range(_part(player, board, high, low, one_two, one_two, keep, noise)):
        for face in range(1, 7):
            _doubles(player, player.opened.boards[at], face, one_two, keep, noise)


@kernel
def to_roll(result: Board, board: Board) -> None:
    copy(result, board)
    board[AGAIN] = 0
    if not result[AGAIN]:
        swap(board)


@kernel
def price(player: Player, result: Board) -> tuple[float, float]:
    """The wins and points of the side that played to this result."""
    if result[0] == CHECKERS:
        return 1.0, float(CHECKERS - result[OTHER])
    board = player.boards[5]
    to_roll(result, board)
    player.work[1] += 1
    wins, points = judge(board, player.judges, player.scratch)
    return (wins, points) if result[AGAIN] else (1 - wins, -points)


@kernel
def worth(wins: float, points: float) -> float:
    return points + WIN_WORTH * (wins - 0.5)


@kernel
def choose(
    player: Player, board: Board, high: int, low: int, keep: int, margin: float
) -> tuple[int, int]:
    """The index of the best turn in `kept` and `chances`, and how many turns were judged."""
    shortlist(player, board, high, low, keep, 0.0)
    estimates, best, most, judged = player.kept.estimates, 0, -WON, 0
    while estimates[judged] >= estimates[0] - min(margin, WON / 2):
        wins, points = price(player, player.kept.boards[judged])
        player.chances[judged, 0], player.chances[judged, 1] = wins, points
        if worth(wins, points) > most:
            best, most = judged, worth(wins, points)
        judged += 1
    return best, judged


@kernel
def each_roll(
    player: Player, board: Board, keep: int, margin: float, chances: NDArray[np.float64]
) -> None:
    """Fill `chances` with those of the best play of each of the 21 rolls."""
    for high in range(1, 7):
        for low in range(1, high + 1):
            best, _ = choose(player, board, high, low, keep, margin)
            copy(player.chances[best], chances[roll_number(high, low)])


@kernel
def roll_number(high: int, low: int) -> int:
    """Where a roll is in ROLLS."""
    return high * (high - 1) // 2 + low - 1
