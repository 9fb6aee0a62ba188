from game.app.acey_deucey.chance_bar import ChanceView
from game.art.markup import Markup, tag
from game.art.pieces import SIDES


def render(view: ChanceView) -> Markup:
    bar = tag(f"span.{SIDES[view.seat]}", tag("i", style=f"width:{view.wins:.1%}"))
    return tag("p.chance", tag("bdi", view.words), bar, title=view.caveat or None)
