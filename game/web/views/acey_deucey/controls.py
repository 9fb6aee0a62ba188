from game.acey_deucey.choices import Doubles
from game.app.acey_deucey.controls import DoublesView, NameDoubles, RoutesView
from game.art.markup import Markup, tag
from game.art.pieces import small_die
from game.text.acey_deucey import controls as text
from game.web.views.buttons import button, sending


def render(view: DoublesView | RoutesView) -> Markup:
    if isinstance(view, RoutesView):
        return tag("div.faces", (button(route, "route") for route in view.routes))
    return tag("div.faces", (_doubles(one, one.face == view.advised) for one in view.choices))


def _doubles(choice: Doubles, is_advised: bool) -> Markup:
    name, *lines = text.doubles(choice)
    style = (
        "face" + ".poor" * (not choice.rolls_again and not choice.wins) + ".advised" * is_advised
    )
    return sending(
        NameDoubles(choice.face),
        style,
        small_die(choice.face),
        tag("span.unseen", name),
        (tag("small", line) for line in lines),
    )
