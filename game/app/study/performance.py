"""How well somebody played, as the review and the progress page both show it."""

from collections.abc import Iterable
from typing import NamedTuple

from game.acey_deucey.coach.progress import Performance
from game.core.record import SeatGrade
from game.text import review as text


class PerformanceView(NamedTuple):
    name: str
    level: str
    error_rate: str
    standing: str
    themes: tuple[tuple[str, str, float], ...]  # Each with its points, and those over the most.


def performance_view(
    name: str, grades: Iterable[SeatGrade], by_theme: bool = True
) -> PerformanceView:
    found = Performance.of(grades)
    themes = tuple(
        (text.theme(theme), text.points(cost), cost / found.costs[0][1])
        for theme, cost in found.leaks
        if by_theme
    )
    figures = text.LEVELS[found.level], text.rate(found.error_rate), text.standing(found)
    return PerformanceView(name, *figures, themes)
