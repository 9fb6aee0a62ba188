from game.app.address import link
from game.app.learning.home_card import LearningCardView
from game.art.controls import card, chip, entry
from game.art.icons import icon
from game.art.markup import Markup, tag
from game.text.learning import streaks as text


def render(view: LearningCardView) -> Markup:
    if view.is_newcomer:
        title = text.CARRY_ON if view.has_begun else text.WELCOME
        medal = tag("span.medal.won", icon("lesson"))
        return card("", entry(title, text.WELCOME_DETAIL, link(page="lessons"), medal))
    is_solved = view.today.ending == "solved"
    medal = tag("span.medal.won", icon("tick" if is_solved else "puzzle"))
    streak = chip(text.streak(view.streak), "brass") if view.streak else None
    return card(
        "", entry(text.DAILY, text.invitation(view.today), link(page="puzzle"), medal, streak)
    )
