"""How well somebody played, as the review and the progress page both show it."""

from typing import NamedTuple

from game.acey_deucey.coach.progress import Performance
from game.text import review as text


class PerformanceView(NamedTuple):
    name: str
    level: str
    error_rate: str
    standing: str
    themes: tuple[tuple[str, str, float], ...]  # Each with its points, and those over the most.


def performance_view(name: str, found: Performance, by_theme: bool = True) -> PerformanceView:
    themes = tuple(
        (text.theme(theme), text.points(cost), cost / max(found.costs.values()))
        for theme, cost in found.leaks
        if by_theme
    )
    figures = text.LEVELS[found.level], text.rate(found.error_rate), text.standing(found)
    return PerformanceView(name, *figures, themes)
