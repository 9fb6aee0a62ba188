"""The review of a game, and a player's progress over many."""

from game.acey_deucey.coach.progress import LEAST_DECISIONS, Performance, Trend
from game.acey_deucey.coach.review import Reviewed
from game.text.coach import THEMES, VERDICTS, signed
from game.text.words import by_count, by_name

REVIEWING = "Reviewing the game"
ERROR_RATE = "Error rate"
ERROR_RATE_MEANS = (
    "The error rate is the points given away for each decision. "
    "Forced plays and hinted turns are left out."
)
WHERE_POINTS_GO = "Where the points go"
NO_PLAYS = "No play has been made yet."
LEVELS = {
    "expert": "Played like Expert",
    "strong": "Played like Strong",
    "casual": "Played like Casual",
    "beginner": "Played like Beginner",
    None: "Not graded",
}
_TRENDS = {
    "better": "Improving: {now} over the last {games} games, down from {before}.",
    "steady": "Steady: {now} over the last {games} games, and {before} before that.",
    "worse": "Slipping: {now} over the last {games} games, up from {before}.",
}


def marked(one: Reviewed) -> str:
    if not one.verdict:
        return "Forced" if one.grade.forced else "Hinted"
    return VERDICTS[one.verdict] + f" {signed(-one.grade.cost)}" * one.is_faulted


def rate(error_rate: float | None) -> str:
    return "–" if error_rate is None else f"{error_rate:.3f}"


def standing(performance: Performance) -> str:
    """The figures behind an error rate."""
    decisions, points = performance.decisions, f"{performance.given_away:.1f}"
    if not decisions:
        return "There was no decision to grade."
    given = by_count(
        decisions,
        f"{points} points given away in 1 decision.",
        f"{points} points given away in {decisions} decisions.",
    )
    return given if performance.level else f"{given} A grade needs {LEAST_DECISIONS}."


def player_line(name: str, performance: Performance) -> str:
    level, error_rate = LEVELS[performance.level], rate(performance.error_rate)
    return f"{name}: {level}, with an error rate of {error_rate}. {standing(performance)}"


def theme(name: str) -> str:
    """A saved game may hold a theme from another release."""
    return next((title for known, title in THEMES.items() if known == name), name)


def points(cost: float) -> str:
    return f"{cost:.1f} points"


def luck(name: str, net: float) -> str:
    worth = signed(net, 1)
    return by_name(
        name,
        f"The dice were worth {worth} points to you.",
        f"The dice were worth {worth} points to {name}.",
    )


def trend_in_words(found: Trend | None) -> str:
    if found is None:
        return "It takes four graded games to tell which way the error rate is going."
    before, now = rate(found.before), rate(found.now)
    return _TRENDS[found.direction].format(now=now, before=before, games=found.games)


def better_play(notation: str) -> str:
    return f"Better: {notation}"


def over_games(games: int) -> str:
    return by_count(games, "Over 1 game", f"Over {games} games")


def chance_range(lowest: float, highest: float) -> str:
    return f"It ranged from {lowest:.0%} to {highest:.0%}."
