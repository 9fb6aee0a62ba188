"""The card that ends a game."""

from collections.abc import Sequence

from game.core.outcome import Outcome
from game.core.record import Match
from game.text.words import by_count, by_name, listed

STANDINGS = "Standings"
CHAMPION = "Champion"
REVIEW, REPLAY, SHARE, CHECK_DICE = "Coach’s review", "Replay", "Share", "Were the dice fair?"


def verdict(outcome: Outcome, names: Sequence[str], counts_points: bool) -> str:
    name, points = names[outcome.seat], outcome.points
    if outcome.winner is None:
        return by_name(name, "You pay!", f"{name} pays!")
    if not counts_points:
        return by_name(name, "You win!", f"{name} wins!")
    return by_name(
        name,
        by_count(points, "You win 1 point!", f"You win {points} points!"),
        by_count(points, f"{name} wins 1 point!", f"{name} wins {points} points!"),
    )


def how(outcome: Outcome, names: Sequence[str]) -> str:
    name = names[outcome.seat if outcome.loser is None else outcome.loser]
    match outcome.reason:
        case "resigned":
            return by_name(name, "You resigned.", f"{name} resigned.")
        case "own last die":
            return by_name(name, "Your last die was an ace.", f"{name}’s last die was an ace.")
        case "last die":
            return by_name(name, "You rolled the last ace.", f"{name} rolled the last ace.")
    left = outcome.points
    return by_name(
        name,
        by_count(left, "You had 1 checker left.", f"You had {left} checkers left."),
        by_count(left, f"{name} had 1 checker left.", f"{name} had {left} checkers left."),
    )


def champions(names: Sequence[str]) -> str:
    if len(names) > 3:
        return f"{len(names)} players share the match!"
    if len(names) > 1:
        return f"{listed(names)} share the match!"
    return by_name(names[0], "You are the champion!", f"{names[0]} is the champion!")


def progress(match: Match, counts_losses: bool) -> str:
    """Heads the standings of a match that already counts this game."""
    games = match.game - 1
    if counts_losses:
        played = by_count(games, "Times paid in 1 game.", f"Times paid in {games} games.")
        goal = f"Fewest wins when anyone reaches {match.target}."
    else:
        played = by_count(games, "After 1 game.", f"After {games} games.")
        goal = f"First to {match.target} wins."
    return f"{played} {goal}" if match.target and not match.is_won else played


def again(match: Match) -> str:
    if match.target > 1:
        return "New match" if match.is_won else "Next game"
    return "Rematch"
