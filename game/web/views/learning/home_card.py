from game.app.address import link as address
from game.app.learning.home_card import LearningCardView
from game.art.controls import card, chip, entry, link, rows
from game.art.icons import icon
from game.art.markup import Markup, tag
from game.text.learning import streaks as text


def render(view: LearningCardView) -> Markup:
    lessons = address(page="lessons")
    symbol = icon("tick" if view.today.ending == "solved" else "puzzle")
    streak = chip(text.streak(view.streak), "brass") if view.streak else None
    daily = entry(text.DAILY, text.invitation(view.today), address(page="puzzle"), symbol, streak)
    if view.is_newcomer:
        begin = link(text.CARRY_ON if view.has_begun else text.START, lessons, "primary", "lesson")
        return card(text.WELCOME, tag("p", text.WELCOME_DETAIL), begin, rows([daily]))
    more = entry(text.MORE, text.MORE_DETAIL, address(page="puzzles"), icon("target"))
    course = entry(text.LESSONS, text.LESSONS_DETAIL, lessons, icon("lesson"))
    return card(text.LEARN, rows([daily, more, course]))
