"""Grade every play of an Acey-Deucey game. Several games also show each player's trend."""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from typing import Any

from game.acey_deucey import Table
from game.acey_deucey.bot.evaluator import shipped
from game.acey_deucey.coach.progress import Performance, trend
from game.acey_deucey.coach.review import Reviewed, luck_of, performances, review
from game.core.errors import InvalidError
from game.core.game import Roll
from game.core.session import Session
from game.core.thinking import finish
from game.site import studying
from game.site.records import read_record
from game.text import coach
from game.text import review as text
from game.text.invalid.coach import FRIEND_GAME_GOES_ON, ONLY_ACEY_DEUCEY

Game = tuple[Session[Table], list[Reviewed]]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("records", metavar="RECORD", nargs="+", help="a text file, or a link")
    studying.add_json_argument(parser)


def run(records: list[str], as_json: bool) -> None:
    sessions = sorted(map(_opened, records), key=lambda session: session.heading.started)
    games: list[Game] = []
    with studying.progress_line(text.REVIEWING) as show:
        for session in sessions:
            evaluator = shipped(session.state.rules)
            thinking = review(session, evaluator, lambda n: show((len(games) + n) / len(sessions)))
            games.append((session, finish(thinking)))
    players: dict[str, list[Performance]] = {}
    for game in games:
        for name, performance in _players(game):
            players.setdefault(name, []).append(performance)
    if as_json:
        totals = [_player_data(name, played) for name, played in players.items()]
        studying.print_json({"players": totals, "games": [*map(_game_data, games)]})
        return
    for game in games:
        print(*_game_lines(game), "", sep="\n")
    if len(games) > 1:
        for name, played in players.items():
            print(text.over_games(len(played)))
            print(*_player_lines(name, Performance.over(played)), sep="\n")
            print(text.trend_in_words(trend(played)), "", sep="\n")
    print(text.ERROR_RATE_MEANS)


def _opened(record: str) -> Session[Table]:
    session = read_record(record)
    if not isinstance(session.state, Table):
        raise InvalidError(ONLY_ACEY_DEUCEY)
    if session.heading.dice.kind == "shared" and not session.state.outcome:
        raise InvalidError(FRIEND_GAME_GOES_ON)
    return session


def _players(game: Game) -> Iterator[tuple[str, Performance]]:
    session, found = game
    return zip(session.names, performances(found, session.heading.rules), strict=True)


def _game_lines(game: Game) -> Iterator[str]:
    session, found = game
    names = session.names
    for number, one in enumerate(found, 1):
        grade, name = one.grade, f"{names[one.seat]:{max(map(len, names))}}"
        play = f"{Roll(one.roll.rolled.roll)}: {grade.made.turn}"
        yield f"{number:3}. {name}  {text.marked(one):15}  {play}"
        if one.is_faulted:
            yield f"{'':7}{text.better_play(str(grade.better.turn))}"
            yield f"{'':7}{coach.difference_in_words(grade.difference)}"
    yield ""
    for player in _players(game):
        yield from _player_lines(*player)
    yield text.luck(names[0], luck_of(found, 0))
    if caveat := coach.caveat(session.state.rules):
        yield caveat


def _player_lines(name: str, performance: Performance) -> Iterator[str]:
    yield text.player_line(name, performance)
    for theme, cost in performance.leaks:
        yield f"  {text.theme(theme):16}{text.points(cost):>12}"


def _player_data(name: str, played: Sequence[Performance]) -> dict[str, Any]:
    performance, moving = Performance.over(played), trend(played)
    return {
        "name": name,
        "decisions": performance.decisions,
        "given_away": performance.given_away,
        "error_rate": performance.error_rate,
        "level": performance.level,
        "themes": performance.costs,
        "trend": moving and moving._asdict(),
    }


def _game_data(game: Game) -> dict[str, Any]:
    session, found = game
    players = [
        _player_data(name, [performance]) | {"luck": luck_of(found, seat)}
        for seat, (name, performance) in enumerate(_players(game))
    ]
    caveat = coach.caveat(session.state.rules)
    return {"players": players, "caveat": caveat, "turns": [*map(_turn_data, found)]}


def _turn_data(one: Reviewed) -> dict[str, Any]:
    grade = one.grade
    return studying.table_data(one.roll.rolled) | {
        "seat": one.seat,
        "luck": one.luck,
        "cost": grade.cost,
        "verdict": grade.verdict,
        "forced": grade.forced,
        "hinted": one.roll.hinted,
        "theme": grade.theme,
        "made": studying.advice_data(grade.made),
        "better": studying.advice_data(grade.better),
        "difference": coach.difference_in_words(grade.difference),
    }
