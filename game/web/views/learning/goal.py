from game.app.learning.goal import AnswersView, GoalView
from game.art.controls import actions, chip
from game.art.icons import icon
from game.art.markup import Markup, tag
from game.web.views.buttons import button

SYMBOLS = {"plain": "target", "good": "tick", "bad": "close"}


def render(view: GoalView | AnswersView) -> Markup:
    if isinstance(view, AnswersView):
        return tag("div.answers", map(button, view.answers))
    has_header = view.heading or view.chips
    return tag(
        f"section.goal.{view.tone}",
        tag("header.chips", tag("b", view.heading), map(chip, view.chips)) if has_header else None,
        view.before and tag("p", view.before),
        tag("p.lead", icon(SYMBOLS[view.tone]), tag("span", view.lead, dir="auto")),
        (tag("p", paragraph) for paragraph in view.after),
        actions(map(button, view.buttons)) if view.buttons else None,
    )
