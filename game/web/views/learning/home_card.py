from game.app.address import link
from game.app.learning.home_card import LearningCardView
from game.art.controls import chip, entry
from game.art.icons import icon
from game.art.markup import Markup
from game.text.learning import streaks as text


def render(view: LearningCardView) -> Markup:
    """One row of one height, so that nothing moves when it replaces the first paint's."""
    if view.is_newcomer:
        detail = text.CARRY_ON if view.has_begun else text.START
        return entry(text.WELCOME, detail, link(page="lessons"), icon("lesson"))
    symbol = icon("tick" if view.today.ending == "solved" else "puzzle")
    streak = chip(text.streak(view.streak), "brass") if view.streak else None
    return entry(text.DAILY, text.invitation(view.today), link(page="puzzle"), symbol, streak)
