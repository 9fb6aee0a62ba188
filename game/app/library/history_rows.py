"""History's line for a game, and for a match."""

import time
from typing import NamedTuple

from game.acey_deucey.coach.progress import Performance
from game.app.address import link
from game.app.intents import Button
from game.app.library import listing
from game.app.library.matches import Series
from game.app.library.summary import Summary
from game.app.platform import Clock
from game.core.values import distinct
from game.text.library import games as text
from game.text.library import history, saving


@distinct
class Delete(NamedTuple):
    keys: tuple[str, ...]
    what: str


class Row(NamedTuple):
    icon: str
    title: str
    details: tuple[str, ...]
    chips: tuple[str, ...]
    href: str
    delete: Button


def series_row(series: Series, clock: Clock) -> Row:
    last, games = series.last, [*series.games, *series.others]
    if len(games) == 1 and not series.is_match:
        return game_row(last, clock)
    title, *details = described(series)
    details.append(text.facts(text.counted_games(len(series.games)), _when(last, clock)))
    chips = (text.IN_PROGRESS,) * (series.is_match and not last.outcome)
    chips += (history.COPIES,) * bool(series.others)
    address = link(page="history", match=series.games[0].id)
    return Row("trophy", title, (*details,), chips, address, _delete(title, games, clock))


def described(series: Series) -> list[str]:
    """A title, then a few lines."""
    last = series.last
    if not series.is_match:
        return [_state(last), listing.players(last), listing.kind(last)]
    kind = text.facts(listing.kind(last), text.match_length(last.match.target))
    lines = [listing.score(series), listing.players(last), kind]
    if last.standing.is_won:
        winners = last.standing.leaders(listing.counts_losses(series))
        lines.insert(0, text.match_won([last.names[seat] for seat in winners]))
    return lines


def game_row(game: Summary, clock: Clock, in_match: bool = False, counts: bool = True) -> Row:
    when = _when(game, clock)
    details = (
        (text.facts(text.game_number(game.match.game), when),)
        if in_match
        else (listing.players(game), text.facts(listing.kind(game), when))
    )
    chips = [*_grades(game), *saving.labels(game.labels)]
    if not counts:
        chips.append(history.OTHER_COPY)
    can_play = game.is_playable and not game.outcome
    href = listing.table_address(game) if can_play else link(page="replay", id=game.key)
    title = _state(game)
    return Row(
        "play" if can_play else "flag",
        title,
        details,
        (*chips,),
        href,
        _delete(title, [game], clock),
    )


def _state(game: Summary) -> str:
    if game.outcome:
        return text.result(game.names, game.outcome)
    return text.facts(text.IN_PROGRESS, text.to_play(game.names, game.seat))


def _when(game: Summary, clock: Clock) -> str:
    utc = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(game.saved))
    return clock.local(utc) if game.saved else ""


def _grades(game: Summary) -> list[str]:
    """How well each person played, where the game has been reviewed."""
    people = [grade for grade in game.grades if not game.seats[grade.seat].level]
    levels = [(game.names[one.seat], Performance.of(one, game.rules).level) for one in people]
    return [text.graded(name, level) for name, level in levels if level]


def _delete(title: str, games: list[Summary], clock: Clock) -> Button:
    what = text.facts(title, listing.players(games[-1]), _when(games[-1], clock))
    intent = Delete(tuple(game.key for game in games), what)
    return Button(history.delete(title), intent, icon="delete")
