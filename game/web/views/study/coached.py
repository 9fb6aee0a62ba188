from functools import lru_cache

from game.app.study.coached import ComparisonView, ReviewView, WaitingView
from game.app.study.plays import PlayCard
from game.art.charts import chances_graph
from game.art.controls import progress
from game.art.markup import Markup, join, tag
from game.web.views.buttons import sending
from game.web.views.study import performance, plays

_graph = lru_cache(maxsize=1)(chances_graph)


def render(view: ComparisonView | ReviewView | WaitingView) -> Markup:
    if isinstance(view, ComparisonView):
        why = view.difference and tag("p.why", view.difference)
        return join(why, tag("div.compared", map(_card, view.cards)))
    if isinstance(view, WaitingView):
        bar = None if view.progress is None else progress(view.message, view.progress)
        return join(tag("p", view.message), bar)
    return join(
        map(performance.render, view.players),
        tag("h2", view.graph_title),
        tag("div.graph", _graph(view.curve), style=f"--now:{view.now:.1%}"),
        tag("small", " ".join(view.notes)),
    )


def _card(card: PlayCard) -> Markup:
    return sending(
        card.intent,
        "",
        tag(
            "b",
            tag("em.gold" if card.is_gold else "em", card.title),
            " ",
            plays.unbroken(card.notation),
        ),
        tag("small", card.figures),
        plays.render(card.words),
        aria_pressed=str(card.is_shown).lower(),
    )
