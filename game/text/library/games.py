"""A game or a match in a line or two, for History and the home screen."""

import re
from collections.abc import Sequence

from game.core.outcome import Outcome
from game.core.record import Match, Seat
from game.text.characters import CHARACTERS
from game.text.names import shortened
from game.text.words import by_count, by_name, listed

IN_PROGRESS = "In progress"
YOUR_TURN = "Your turn"
NEXT_GAME = "Next game"
HOUSE_RULES = "house rules"
PRESETS = {"navy": "Navy rules", "european": "European rules"}
MOST_NAMED = 4
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def facts(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def more_in_history(games: int) -> str:
    return f"{games:,} more in History"


def _isolated(name: str) -> str:
    """Or a name in Hebrew or Arabic would pull the numbers beside it to its other side."""
    return f"\u2068{name}\u2069" if _RIGHT_TO_LEFT.search(name) else name


def _short(names: Sequence[str]) -> list[str]:
    """Two names have room to be whole."""
    return [*map(_isolated, shortened(tuple(names)) if len(names) > 2 else names)]


def players(seats: Sequence[Seat], with_levels: bool) -> str:
    named = zip(_short([seat.name for seat in seats]), seats, strict=True)
    return _few(
        [
            f"{name} ({CHARACTERS[seat.level].level})" if seat.level and with_levels else name
            for name, seat in named
        ]
    )


def _few(names: Sequence[str]) -> str:
    if len(names) <= MOST_NAMED:
        return listed(names)
    return f"{', '.join(names[: MOST_NAMED - 1])} and {len(names) - MOST_NAMED + 1} others"


def to_play(names: Sequence[str], seat: int) -> str:
    name = shortened(tuple(names))[seat]
    return by_name(name, YOUR_TURN, f"{_isolated(name)} to play")


def result(names: Sequence[str], outcome: Outcome) -> str:
    name, points = _isolated(names[outcome.seat]), outcome.points
    if outcome.winner is None:
        return f"{name} paid"
    if outcome.loser is None:
        return f"{name} won"
    won = by_count(points, f"{name} won 1 point", f"{name} won {points} points")
    return f"{won}, by resignation" if outcome.reason == "resigned" else won


def score(names: Sequence[str], match: Match, counts_losses: bool) -> str:
    """Everyone's, or in a large game the highest few."""
    pairs = list(zip(_short(names), match.score or [0] * len(names), strict=True))
    if is_cut := len(pairs) > MOST_NAMED:
        pairs = sorted(pairs, key=lambda pair: -pair[1])[: MOST_NAMED - 1]
    tally = ", ".join(f"{name} {points}" for name, points in pairs) + "…" * is_cut
    return f"Losses: {tally}" if counts_losses else tally


def match_won(winners: Sequence[str]) -> str:
    names = _few([*map(_isolated, winners)])
    return by_count(len(winners), f"{names} won the match", f"{names} shared the match")


def match_length(target: int) -> str:
    return f"match to {target}" if target else "running score"


def game_number(number: int) -> str:
    return f"Game {number}"


def graded(name: str, level: str) -> str:
    return f"{_isolated(name)} played like {CHARACTERS[level].level}"


def counted_games(games: int) -> str:
    return by_count(games, "1 game", f"{games:,} games")
