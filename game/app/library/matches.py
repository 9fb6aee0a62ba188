"""The library's games as matches, and what they add up to. Each game counts once."""

from collections.abc import Iterable
from typing import NamedTuple

from game.app.library.summary import Summary
from game.core.record import LEVELS, Match
from game.core.thinking import Thinking

Place = tuple[object, ...]


class Series(NamedTuple):
    """A match, or a single game."""

    games: list[Summary]  # In order of play, each in the copy that counts.
    others: list[Summary]  # Copies that were played on differently.

    @property
    def last(self) -> Summary:
        return self.games[-1]

    @property
    def is_match(self) -> bool:
        return bool(self.last.match.target) or self.last.match.game > 1

    @property
    def goes_on(self) -> bool:
        """Its last game is over, and this device could start the next."""
        last = self.last
        return bool(last.outcome) and last.is_playable and not last.standing.is_won


class LevelRecord(NamedTuple):
    won: int = 0
    lost: int = 0
    points: int = 0


def counted(summaries: Iterable[Summary]) -> list[Summary]:
    """One copy of each game: the first to be finished, so that no replay can undo a loss."""
    best: dict[str, Summary] = {}
    for game in summaries:
        rival = best.setdefault(game.id, game)
        if rival is not game and _claim(game) < _claim(rival):
            best[game.id] = game
    return list(best.values())


def _claim(game: Summary) -> tuple[bool, float, int]:
    return not game.outcome, game.saved if game.outcome else -game.saved, game.actions


def in_series(summaries: list[Summary]) -> Thinking[list[Series]]:
    """Games given latest first, as series in the same order."""
    games = {game.id: game for game in counted(summaries)}
    yield
    match_of: dict[str, str] = {}
    leading_to: dict[Place, str] = {}
    for game in reversed(games.values()):
        # Format 1 had no ids, so its games are joined where one's result is the next one's score.
        earlier = game.match.id or (game.match.game > 1 and leading_to.get(place_of(game)))
        match_of[game.id] = match_of.get(earlier, earlier) if earlier else game.id
        if game.outcome:
            leading_to[place_after(game)] = match_of[game.id]
        yield
    series: dict[str, Series] = {}
    for game in summaries:
        one = series.setdefault(match_of[game.id], Series([], []))
        (one.games if games[game.id] is game else one.others).append(game)
        yield
    for one in series.values():
        if len(one.games) > 1:
            one.games.sort(key=lambda game: (game.match.game, game.saved))
            yield
    return list(series.values())


def holding(series: Iterable[Series], id: str) -> Thinking[list[Series]]:
    """The series that a game belongs to, if any does."""
    for one in series:
        if any(game.id == id for game in one.games):
            return [one]
        yield
    return []


def place_of(game: Summary) -> Place:
    return _place(game, game.match)


def place_after(game: Summary) -> Place:
    return _place(game, game.standing)


def _place(game: Summary, match: Match) -> Place:
    return game.game, game.rules, game.seats, match.target, match.game, match.score


def standings(series: Iterable[Series]) -> Thinking[dict[str, LevelRecord]]:
    """People's record against each level, over finished two-seat games with no label."""
    table = dict.fromkeys(LEVELS, LevelRecord())
    for game in (game for one in series for game in one.games):
        outcome, levels = game.outcome, [seat.level for seat in game.seats]
        if outcome and not game.labels and sorted(map(bool, levels)) == [False, True]:
            won = not levels[outcome.seat]
            wins, losses, points = table[max(levels)]
            points += outcome.points if won else -outcome.points
            table[max(levels)] = LevelRecord(wins + won, losses + (not won), points)
        yield
    return table
