"""The home screen's way into the lessons and today's puzzle."""

from typing import NamedTuple

from game.app.app import App
from game.app.learning.learner import Learner
from game.learning.progress import Result


class LearningCardView(NamedTuple):
    is_newcomer: bool  # No game and no puzzle yet, so the lessons come first.
    has_begun: bool
    today: Result
    streak: int


def learning_card(app: App, has_played: bool) -> LearningCardView:
    learner = app.service(Learner)
    progress = learner.progress
    is_newcomer = not (has_played or progress.days or progress.solved)
    today = progress.result(learner.today)
    return LearningCardView(is_newcomer, bool(progress.passed), today, learner.streak)
